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
