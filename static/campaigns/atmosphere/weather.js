// The sounds that never stop. Each drifts at random, and its noise changes speed, so no stretch comes twice.

/** @import { Studio } from "./studio.js" */

/** @param {Studio} studio @returns {Voice} */
export function wind(studio) {
  const air = studio.noise(0);
  const [rush, whistle] = [studio.filter("bandpass", 400, 1.6), studio.filter("bandpass", 800, 22)];
  const [gust, draught] = [studio.gain(0.2), studio.gain(0)];
  air.connect(rush).connect(studio.filter("lowpass", 1100)).connect(gust).connect(studio.near);
  air.connect(whistle).connect(draught).connect(gust);
  return (at, tension) => {
    const [seconds, force] = [studio.between(1.5, 5), studio.random() ** 1.5];
    const drift = (/** @type {AudioParam} */ what, /** @type {number} */ to) =>
      what.setTargetAtTime(to, at, seconds / 3);
    drift(air.playbackRate, studio.between(0.7, 1));
    drift(rush.frequency, 300 + force * (300 + 200 * tension));
    drift(whistle.frequency, 560 + force * (380 + 300 * tension));
    drift(draught.gain, force * (1 + 1.5 * tension));
    drift(gust.gain, 0.15 + force * (0.22 + 0.1 * tension) + 0.05 * tension);
    return seconds;
  };
}

/** @param {Studio} studio @returns {Voice} */
export function rain(studio) {
  const [water, shower] = [studio.noise(0), studio.gain(0.03)];
  water.connect(studio.filter("highpass", 1800)).connect(studio.filter("lowpass", 6000)).connect(shower);
  shower.connect(studio.near);
  return (at, tension) => {
    const seconds = studio.between(2, 5);
    water.playbackRate.setTargetAtTime(studio.between(0.7, 1), at, seconds / 2);
    shower.gain.setTargetAtTime(studio.between(0.015, 0.04) + 0.012 * tension, at, seconds);
    return seconds;
  };
}

// Single drops on the window, which tell rain from hiss.
/** @param {Studio} studio @returns {Voice} */
export function patter(studio) {
  const [water, pane, drop] = [studio.noise(0), studio.filter("bandpass", 3000, 4), studio.gain(0)];
  water.connect(pane).connect(drop).connect(studio.near);
  return (at) => {
    water.playbackRate.setValueAtTime(studio.between(0.7, 1), at);
    pane.frequency.setValueAtTime(studio.between(1500, 4500), at);
    drop.gain.setValueAtTime(0.1 + 0.5 * studio.random() ** 3, at).setTargetAtTime(0, at + 0.002, 0.005);
    return studio.between(0.03, 0.3);
  };
}

// Two low notes that draw closer until they grate. A small speaker plays their overtones.
/** @param {Studio} studio @returns {Voice} */
export function drone(studio) {
  const [root, other] = [studio.tone("sawtooth", 73, 0), studio.tone("sawtooth", 110, 0)];
  const [dullness, level] = [studio.filter("lowpass", 300, 2), studio.gain(0)];
  for (const note of [root, other]) note.connect(dullness);
  dullness.connect(studio.filter("highpass", 130)).connect(level).connect(studio.near);
  return (at, tension) => {
    const seconds = studio.between(2, 5);
    root.detune.setTargetAtTime(studio.between(-45, 45), at, seconds);
    other.detune.setTargetAtTime(studio.between(-45, 45) - 100 * tension, at, seconds);
    dullness.frequency.setTargetAtTime(studio.between(260, 380) + 320 * tension, at, seconds);
    level.gain.setTargetAtTime(studio.between(0.025, 0.045) * tension, at, seconds);
    return seconds;
  };
}
