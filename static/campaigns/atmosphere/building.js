// The sounds that come and go. No two are alike, and the waits between them are random.

/** @import { Studio } from "./studio.js" */

// The overtones of a struck pipe.
const PIPE = [1, 2.76, 5.4];

/** @param {Studio} studio @returns {Voice} */
export function drip(studio) {
  const place = studio.somewhere();
  return (at) => {
    const pitch = studio.between(750, 1300);
    const drop = studio.tone("sine", pitch, at, 0.16);
    drop.frequency.setValueAtTime(pitch, at).exponentialRampToValueAtTime(pitch * 1.9, at + 0.07);
    drop.connect(studio.stroke(at, studio.between(0.12, 0.3), 0.15)).connect(place);
    return studio.random() < 0.2 ? studio.between(12, 30) : studio.between(1.5, 5);
  };
}

/** @param {Studio} studio @returns {Voice} */
export const pipes = (studio) => (at, tension) => {
  const [place, pitch] = [studio.somewhere(), studio.between(230, 420)];
  let knock = at;
  for (let left = studio.between(1, 4 + 3 * tension); left > 0; left--) {
    const force = studio.between(0.1, 0.24);
    for (const [n, overtone] of PIPE.entries()) {
      const ring = studio.tone("sine", pitch * overtone * studio.between(0.99, 1.01), knock, 0.9);
      ring.connect(studio.stroke(knock, force / (n + 1), 0.9 / (n + 1))).connect(place);
    }
    knock += studio.between(0.16, 0.7);
  }
  return studio.between(20, 70) * (1 - 0.6 * tension);
};

// A hinge creaks, and the door falls shut.
/** @param {Studio} studio @returns {Voice} */
export const door = (studio) => (at, tension) => {
  const [place, swing] = [studio.somewhere(), studio.between(0.9, 1.8)];
  const hinge = studio.tone("sawtooth", 40, at, swing);
  for (let step = 0; step <= 6; step++) {
    hinge.frequency.linearRampToValueAtTime(studio.between(25, 60) + 14 * step, at + (swing * step) / 6);
  }
  const wood = studio.filter("bandpass", studio.between(700, 1200), 7);
  hinge
    .connect(wood)
    .connect(studio.stroke(at, 0.7, swing, swing * 0.7))
    .connect(place);
  const shut = at + swing + studio.between(0, 0.3);
  const thud = studio.filter("lowpass", studio.between(350, 550), 3);
  studio
    .noise(shut, 0.8)
    .connect(thud)
    .connect(studio.stroke(shut, 2, 0.8))
    .connect(place);
  return studio.between(70, 200) * (1 - 0.5 * tension);
};

// A heartbeat that creeps in. It keeps no strict time, so it cannot be counted as a clock.
/** @param {Studio} studio @returns {Voice} */
export const pulse = (studio) => (at, tension) => {
  const force = 0.2 * (tension - 0.35);
  for (const [delay, share] of force > 0
    ? [
        [0, 1],
        [studio.between(0.24, 0.29), 0.7],
      ]
    : []) {
    const pitch = studio.between(170, 210);
    const beat = studio.tone("triangle", pitch, at + delay, 0.3);
    beat.frequency.setValueAtTime(pitch, at + delay).exponentialRampToValueAtTime(70, at + delay + 0.2);
    beat.connect(studio.stroke(at + delay, force * share * 1.6, 0.3, 0.012)).connect(studio.near);
  }
  return (1.5 - 0.7 * tension) * studio.between(0.92, 1.08);
};
