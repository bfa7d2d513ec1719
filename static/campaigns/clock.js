// The clock ticks here between fragments, by the server's time.

import { isOn, setOn } from "../site/preferences.js";
import { announce, serverNow, shell, table } from "../tables/screen.js";

const HIDDEN = "clock-hidden";

function tick() {
  const since = table.hasAttribute("data-running") ? Math.max(0, serverNow() - table.dataset.now) / 1000 : 0;
  for (const clock of table.querySelectorAll("[data-clock]")) {
    const seconds = Math.floor(Number(clock.dataset.clock) + Number(clock.dataset.plus ?? 0) + since);
    const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    if (clock.textContent !== text) clock.textContent = text;
    if (clock.dataset.plus) announce("clock:ticked", { score: seconds });
  }
}

function showOrHide() {
  shell.classList.toggle(HIDDEN, isOn(HIDDEN));
  document.getElementById("conceal")?.setAttribute("aria-pressed", isOn(HIDDEN));
}

document.addEventListener("click", (event) => {
  if (!event.target.closest("#conceal")) return;
  setOn(HIDDEN, !isOn(HIDDEN));
  showOrHide();
});

showOrHide();
document.addEventListener("table:shown", showOrHide);
setInterval(tick, 200);
