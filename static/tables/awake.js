// Keeps the screen on while the table's clock runs. Browsers offer this on localhost and over HTTPS only.

import { table } from "./screen.js";

/** @type {Promise<WakeLockSentinel | null> | null} A promise, so that two calls never ask for two locks. */
let lock = null;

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
