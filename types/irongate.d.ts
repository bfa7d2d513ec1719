// Iron Gate's timer.

interface Countdown {
  /** The end of the lead-in, in the server's milliseconds. NaN while the timer is off. */
  startsAt: number;
  /** In seconds, as is `limit`. */
  leadIn: number;
  limit: number;
}

type Stage = "lead-in" | "running" | "ending" | "up" | "off";

interface Reading {
  stage: Stage;
  /** The whole number on show. */
  seconds: number;
  /** The exact seconds left, for the bar. */
  left: number;
}
