// The timer ticks here between fragments, by the server's time.

import { waiting } from "../tables/outbox.js";
import { serverNow } from "../tables/screen.js";
import { play } from "./sound.js";

const LAST_SECONDS = 5;
const TIME_UP_SECONDS = 4;
// The answer to a tap corrects the start by a few milliseconds, which must not sound a second twice.
const SAME_BEAT_MS = 600;

let last = { stage: null, seconds: null };
let soundedAt = -Infinity;

// The server counts a tap from when it was made, so one that is still waiting can run the timer already.
function startsAt(timer) {
  const tap = waiting().findLast(({ action }) => /\/(timer|perform|stop-timer|guessed|gate|done)\/$/.test(action));
  if (!tap) return Number(timer.dataset.startsAt);
  return /\/(timer|perform)\/$/.test(tap.action)
    ? tap.at + serverNow() - Date.now() + timer.dataset.leadIn * 1000
    : NaN;
}

function read(timer) {
  const elapsed = (serverNow() - startsAt(timer)) / 1000;
  const left = timer.dataset.limit - Math.max(0, elapsed);
  if (elapsed < 0) return { stage: "lead-in", seconds: Math.min(timer.dataset.leadIn, Math.ceil(-elapsed)), left };
  if (left > 0) return { stage: left > LAST_SECONDS ? "running" : "ending", seconds: Math.ceil(left), left };
  return { stage: left > -TIME_UP_SECONDS ? "up" : "off", seconds: 0, left: 0 };
}

function soundFor({ stage }) {
  if (stage === "lead-in" || stage === "ending") return "count";
  if (stage === "running" && last.stage === "lead-in") return "go";
  return stage === "up" ? "buzzer" : null;
}

function call(now) {
  const sound = soundFor(now);
  if (sound && performance.now() - soundedAt > (sound === "count" ? SAME_BEAT_MS : 0)) {
    soundedAt = performance.now();
    play(sound);
  }
  const caller = document.getElementById("timer-call");
  if (now.stage !== last.stage) caller.textContent = caller.dataset[now.stage] ?? "";
}

function tick() {
  const timer = document.getElementById("timer");
  if (!timer) return;
  const now = read(timer);
  const digits = document.getElementById("seconds");
  if (timer.dataset.stage !== now.stage) timer.dataset.stage = now.stage;
  if (digits.textContent !== String(now.seconds)) digits.textContent = now.seconds;
  timer.querySelector("progress").value = now.left;
  if (now.stage !== last.stage || now.seconds !== last.seconds) call(now);
  last = now;
}

tick();
document.addEventListener("table:shown", tick);
setInterval(tick, 100);
