// The ward as a whole, for any audio context: a live one, or one that renders it to be measured.

import { door, drip, pipes, pulse } from "./building.js";
import { Studio } from "./studio.js";
import { drone, patter, rain, wind } from "./weather.js";

// Each with the longest wait, in seconds, before it is first heard.
/** @type {[(studio: Studio) => Voice, number][]} */
const VOICES = [
  [wind, 0],
  [rain, 0],
  [patter, 0],
  [drone, 0],
  [pulse, 1],
  [drip, 4],
  [pipes, 15],
  [door, 60],
];

// Returns a function that schedules the sounds up to a time on the context's clock.
/** @param {BaseAudioContext} audio @param {AudioNode} output */
export function soundscape(audio, output, random = Math.random) {
  const studio = new Studio(audio, output, random);
  const voices = VOICES.map(([make, wait]) => ({
    play: make(studio),
    due: audio.currentTime + studio.between(0, wait),
  }));
  return (/** @type {number} */ until, /** @type {number} */ tension) => {
    for (const voice of voices) {
      // What a stalled page has missed is skipped, and not played all at once.
      voice.due = Math.max(voice.due, audio.currentTime);
      while (voice.due < until) voice.due += voice.play(voice.due, tension);
    }
  };
}
