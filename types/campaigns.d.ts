// What the scripts of a campaign's page pass to each other.

type Status = "running" | "paused" | "finished";

/** A story's clock, as it stood at one moment. */
interface Clock {
  status: Status;
  /** The time played. */
  seconds: number;
  /** The moment, in the server's milliseconds. */
  at: number;
}

/** One of the ward's sounds. It plays at a time on its context's clock, and returns the seconds until its next. */
type Voice = (at: number, tension: number) => number;
