// Sounds for verdicts, the hour and the end.

import { need } from "../site/elements.js";
import { sound, wake } from "../site/tones.js";

const HOUR_SECONDS = 3600;

/** @type {Record<string, Note[]>} */
const TUNES = {
  right: [
    [659, 0, 0.25],
    [988, 0.11, 0.5],
  ],
  wrong: [
    [165, 0, 0.25],
    [139, 0.18, 0.45],
  ],
  ask: [[523, 0, 0.2]],
  fatal: [
    [196, 0, 0.5],
    [185, 0.35, 0.5],
    [131, 0.7, 1.2],
  ],
  hour: [
    [294, 0, 2],
    [294, 1.1, 2],
    [220, 2.2, 3],
  ],
  end: [
    [523, 0, 0.4],
    [659, 0.16, 0.4],
    [784, 0.32, 0.4],
    [1047, 0.48, 1.3],
  ],
};

const switchedOn = need("#sound", HTMLInputElement);

/** @param {string} name */
function play(name) {
  if (switchedOn.checked && name in TUNES) sound({ wave: "triangle", notes: TUNES[name], fades: true });
}

let score = Infinity;

document.addEventListener("story:turned", ({ detail }) => play(detail));

document.addEventListener("clock:ticked", ({ detail }) => {
  if (score < HOUR_SECONDS && detail.score >= HOUR_SECONDS) play("hour");
  score = detail.score;
});

for (const gesture of ["click", "keydown"]) document.addEventListener(gesture, () => switchedOn.checked && wake());
switchedOn.addEventListener("change", () => switchedOn.checked && wake()?.then(() => play("right")));
