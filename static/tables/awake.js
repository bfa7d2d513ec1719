// Keeps the screen on while the table's clock runs. Browsers offer this on localhost and over HTTPS only.

import { table } from "./screen.js";

let lock = null; // a promise of the lock, so that two calls never ask for two

function update() {
  const wanted = table.hasAttribute("data-running") && !document.hidden;
  if (wanted && !lock) {
    lock = navigator.wakeLock?.request("screen").catch(() => (lock = null));
  } else if (!wanted && lock) {
    lock.then((held) => held?.release());
    lock = null;
  }
}

update();
document.addEventListener("table:shown", update);
document.addEventListener("visibilitychange", update);
