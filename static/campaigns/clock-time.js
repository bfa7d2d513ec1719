// What a clock reads.

/**
 * @param {number} seconds what it read at `shownAt`
 * @param {{ isRunning: boolean, shownAt: number, now: number }} moment in the server's milliseconds
 */
export function secondsNow(seconds, { isRunning, shownAt, now }) {
  return Math.floor(seconds + (isRunning ? Math.max(0, now - shownAt) / 1000 : 0));
}

/** @param {number} seconds */
export const inMinutes = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
