// The sounds of the timer, of being awaited and of a win. They are on until this device mutes them.

import { find } from "../site/elements.js";
import { isOn, remember } from "../site/preferences.js";
import { sound, wake } from "../site/tones.js";

const MUTED = "iron-gate-muted";

/** @satisfies {Record<string, Tune>} */
const SOUNDS = {
  count: { wave: "sine", notes: [[660, 0, 0.12]] },
  go: { wave: "sine", notes: [[1320, 0, 0.4]] },
  buzzer: {
    wave: "sawtooth",
    notes: [
      [196, 0, 0.5],
      [208, 0, 0.5],
      [196, 0.6, 0.9],
      [208, 0.6, 0.9],
    ],
  },
  awaited: {
    wave: "triangle",
    notes: [
      [587, 0, 0.14],
      [880, 0.14, 0.24],
    ],
  },
  free: {
    wave: "triangle",
    notes: [
      [392, 0, 0.2],
      [523, 0.18, 0.2],
      [659, 0.36, 0.2],
      [784, 0.54, 0.8],
    ],
  },
};

/** @param {keyof typeof SOUNDS} name */
export function play(name) {
  if (!isOn(MUTED)) sound(SOUNDS[name]);
}

document.addEventListener("tool:shown", () => {
  const mute = find("#mute", HTMLInputElement);
  if (mute) remember(mute, MUTED);
});

for (const gesture of ["click", "keydown"]) document.addEventListener(gesture, wake, true);
