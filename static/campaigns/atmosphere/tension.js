// How tense the ward sounds, from 0 to 1. The curve has no step, so no moment of it tells the time.

const HOUR = 3600;

/** @param {number} share */
function eased(share) {
  const within = Math.min(Math.max(share, 0), 1);
  return within * within * (3 - 2 * within);
}

// It peaks about the hour. Long after it, as when a clock was left running all night, the ward settles again.
/** @param {number} seconds the score so far */
export const tensionAt = (seconds) => eased(seconds / HOUR) ** 1.5 - 0.75 * eased(seconds / HOUR - 1.5);
