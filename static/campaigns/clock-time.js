// What a clock reads.

import { fieldOf, isMove, undoable } from "../tables/queue.js";

/** @param {Clock} clock @param {number} now */
const secondsAt = ({ status, seconds, at }, now) => seconds + (status === "running" ? (now - at) / 1000 : 0);

/** @param {Clock} clock @param {number} now in the server's milliseconds */
export const secondsNow = (clock, now) => Math.floor(Math.max(0, secondsAt(clock, Math.max(now, clock.at))));

// Each counts from when it was tapped, which can be before the fragment was made.
/** @param {Clock} clock @param {Tap[]} taps @param {number} serverAhead */
export function withWaitingTaps(clock, taps, serverAhead) {
  for (const tap of taps) {
    const at = tap.at + serverAhead;
    const status = statusAfter(tap, taps);
    if (status && clock.status !== "finished") clock = { status, seconds: secondsAt(clock, at), at };
  }
  return clock;
}

/** @param {Tap} tap @param {Tap[]} taps @returns {Status | undefined} */
function statusAfter(tap, taps) {
  if (isMove(tap, "pause")) return "paused";
  if (isMove(tap, "resume") || fieldOf(tap, "resume")) return "running";
  if (isMove(tap, "end") && undoable(taps).includes(tap)) return "finished";
}

/** @param {number} seconds */
export const inMinutes = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
