// The atmosphere's switch and volume, and when it plays or rests.

import { find, need, say } from "../../site/elements.js";
import { isOffline } from "../../tables/connection.js";
import { tell } from "../../tables/notices.js";
import { serverNow } from "../../tables/screen.js";
import { clock } from "../clock.js";
import { secondsNow } from "../clock-time.js";
import { Speaker } from "./speaker.js";
import { tensionAt } from "./tension.js";
import * as turn from "./turn.js";

const STEP_MS = 500;
const SAMPLE_MS = 3000;
// The ward runs up to four minutes early or late, so that it cannot stand in for a hidden clock.
const SECONDS_OFF = (Math.random() - 0.5) * 480;

const switchedOn = need("#atmosphere", HTMLInputElement);
const volume = need("#volume", HTMLInputElement);
const state = need("#atmosphere-state");

/** @type {Speaker | undefined} */
let speaker;
let wasTaken = false;
let sampleUntil = 0;

function tension() {
  const penalties = Number(find(".so-far [data-clock]")?.dataset.clock ?? 0);
  return tensionAt((secondsNow(clock(), serverNow()) || 0) + penalties + SECONDS_OFF);
}

function playOrRest() {
  const isSample = Date.now() < sampleUntil;
  const isDue = clock().status === "running" || isSample;
  if (!switchedOn.checked || !isDue || document.hidden) {
    speaker?.rest();
    if (switchedOn.checked) return "resting";
    return wasTaken ? "taken" : "off";
  }
  speaker ??= new Speaker();
  speaker.play(volume.valueAsNumber / 100, tension());
  return speaker.isAllowed || isSample ? "playing" : "held";
}

function update() {
  if (turn.isTaken()) {
    turn.giveUp();
    switchedOn.checked = false;
    wasTaken = true;
    tell("atmosphere-taken");
  }
  say(state, state.dataset[playOrRest()] ?? "");
}

function keepUp() {
  if (!isOffline()) turn.ask();
  update();
}

function followSwitch() {
  wasTaken = false;
  if (switchedOn.checked) turn.want();
  else turn.giveUp();
  keepUp();
}

// While the clock is stopped, a few seconds are enough to set the volume by.
function sample() {
  sampleUntil = Date.now() + SAMPLE_MS;
  update();
}

try {
  volume.value = localStorage.volume ?? volume.value;
  volume.addEventListener("change", () => localStorage.setItem("volume", volume.value));
} catch {
  // Where storage is blocked, the volume lasts as long as the page.
}

switchedOn.checked ||= turn.wasMine();
followSwitch();

switchedOn.addEventListener("input", sample);
switchedOn.addEventListener("change", followSwitch);
volume.addEventListener("input", sample);
for (const news of ["table:shown", "connection:changed", "click"]) document.addEventListener(news, keepUp);
for (const event of ["keydown", "visibilitychange", "outbox:changed"]) document.addEventListener(event, update);
setInterval(update, STEP_MS);
