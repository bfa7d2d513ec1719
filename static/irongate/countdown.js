// The timer's stages: a lead-in, the time itself, its last seconds, and a moment of "Time's up".

const LAST_SECONDS = 5;
const TIME_UP_SECONDS = 4;

/**
 * The server counts a tap from when it was made, so one that is still waiting can run the timer already.
 * @param {Countdown} timer
 * @param {Tap[]} taps those that are waiting
 * @param {number} serverAhead of this device's clock, in milliseconds
 */
export function withWaitingTaps(timer, taps, serverAhead) {
  const tap = taps.findLast(({ action }) => /\/(timer|perform|stop-timer|guessed|gate|done)\/$/.test(action));
  if (!tap) return timer;
  const starts = /\/(timer|perform)\/$/.test(tap.action);
  return { ...timer, startsAt: starts ? tap.at + serverAhead + timer.leadIn * 1000 : NaN };
}

/** @param {Countdown} timer @param {number} now @returns {Reading} */
export function read({ startsAt, leadIn, limit }, now) {
  const elapsed = (now - startsAt) / 1000;
  const left = limit - Math.max(0, elapsed);
  if (elapsed < 0) return { stage: "lead-in", seconds: Math.min(leadIn, Math.ceil(-elapsed)), left };
  if (left > 0) return { stage: left > LAST_SECONDS ? "running" : "ending", seconds: Math.ceil(left), left };
  return { stage: left > -TIME_UP_SECONDS ? "up" : "off", seconds: 0, left: 0 };
}

/** @param {Stage} stage @param {Stage} [before] */
export function soundFor(stage, before) {
  if (stage === "lead-in" || stage === "ending") return "count";
  if (stage === "running" && before === "lead-in") return "go";
  return stage === "up" ? "buzzer" : null;
}
