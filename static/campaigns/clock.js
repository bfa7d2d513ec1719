// The clock ticks here between fragments, by the server's time.

import { findAll, need, say } from "../site/elements.js";
import { remember } from "../site/preferences.js";
import { waiting } from "../tables/outbox.js";
import { announce, serverNow, table } from "../tables/screen.js";
import { inMinutes, secondsNow, withWaitingTaps } from "./clock-time.js";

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

remember(need("#conceal", HTMLInputElement), "clock-hidden");
document.addEventListener("table:shown", tick);
setInterval(tick, 200);
