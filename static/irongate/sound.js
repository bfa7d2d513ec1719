// Sounds, made by Web Audio. A browser allows them only once the page has been touched.

import { isOn, remember } from "../site/preferences.js";

const MUTED = "iron-gate-muted";

// Each note is [hertz, start, length], in seconds.
const SOUNDS = {
  count: { wave: "sine", notes: [[660, 0, 0.12]] },
  go: { wave: "sine", notes: [[1320, 0, 0.4]] },
  buzzer: { wave: "sawtooth", notes: [[196, 0, 0.5], [208, 0, 0.5], [196, 0.6, 0.9], [208, 0.6, 0.9]] },
  free: { wave: "triangle", notes: [[392, 0, 0.2], [523, 0.18, 0.2], [659, 0.36, 0.2], [784, 0.54, 0.8]] },
};

let audio = null;

function wake() {
  audio ??= window.AudioContext && new AudioContext();
  audio?.resume();
}

export function play(name) {
  if (isOn(MUTED) || audio?.state !== "running") return;
  const { wave, notes } = SOUNDS[name];
  for (const [frequency, start, length] of notes) {
    const [from, until] = [audio.currentTime + start, audio.currentTime + start + length];
    const tone = new OscillatorNode(audio, { type: wave, frequency });
    const volume = new GainNode(audio, { gain: 0.3 });
    volume.gain.setTargetAtTime(0, until - 0.06, 0.015);
    tone.connect(volume).connect(audio.destination);
    tone.start(from);
    tone.stop(until);
  }
}

document.addEventListener("tool:shown", () => {
  const mute = document.getElementById("mute");
  if (mute) remember(mute, MUTED);
});

for (const gesture of ["click", "keydown"]) document.addEventListener(gesture, wake, true);
