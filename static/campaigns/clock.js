// The clock ticks here between fragments, by the server's time.

import { closest, findAll } from "../site/elements.js";
import { isOn, setOn } from "../site/preferences.js";
import { announce, serverNow, shell, table } from "../tables/screen.js";
import { inMinutes, secondsNow } from "./clock-time.js";

const HIDDEN = "clock-hidden";

function tick() {
  const moment = {
    isRunning: table.hasAttribute("data-running"),
    shownAt: Number(table.dataset.now),
    now: serverNow(),
  };
  for (const clock of findAll("#table [data-clock]")) {
    const seconds = secondsNow(Number(clock.dataset.clock) + Number(clock.dataset.plus ?? 0), moment);
    const text = inMinutes(seconds);
    if (clock.textContent !== text) clock.textContent = text;
    if (clock.dataset.plus) announce("clock:ticked", { score: seconds });
  }
}

function showOrHide() {
  shell.classList.toggle(HIDDEN, isOn(HIDDEN));
  document.getElementById("conceal")?.setAttribute("aria-pressed", String(isOn(HIDDEN)));
}

document.addEventListener("click", (event) => {
  if (!closest(event, "#conceal")) return;
  setOn(HIDDEN, !isOn(HIDDEN));
  showOrHide();
});

showOrHide();
document.addEventListener("table:shown", showOrHide);
setInterval(tick, 200);
