// The clock ticks here between fragments, by the server's time.

import { closest, findAll, say } from "../site/elements.js";
import { isOn, setOn } from "../site/preferences.js";
import { waiting } from "../tables/outbox.js";
import { announce, serverNow, shell, table } from "../tables/screen.js";
import { inMinutes, secondsNow, withWaitingTaps } from "./clock-time.js";

const HIDDEN = "clock-hidden";

export function clock() {
  const { status, played, now } = table.dataset;
  const saved = { status: /** @type {Status} */ (status), seconds: Number(played), at: Number(now) };
  return withWaitingTaps(saved, waiting(), serverNow() - Date.now());
}

function tick() {
  const played = secondsNow(clock(), serverNow());
  for (const face of findAll("#table [data-clock]")) {
    const seconds = played + Number(face.dataset.clock);
    say(face, inMinutes(seconds));
    if (face.dataset.clock) announce("clock:ticked", { score: seconds });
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
document.addEventListener("table:shown", tick);
setInterval(tick, 200);
