// What the offline edition's worker and its pages say to each other.

/** The worker to its pages. */
type WorkerNews =
  /** How much of the downloading, or of the preparing that follows it, is done. */
  | { is: "downloading" | "preparing"; done: number; of: number }
  | { is: "broken-off" }
  | { is: "not-installed"; cause: string; forWantOfRoom: boolean }
  /** Another page has changed something. */
  | { is: "changed" }
  /** The store did not take this page's change. */
  | { is: "refused" };

/** To the worker. A newer release asks the second of an older one, so its words and its answer never change. */
type WorkerRequest = "stay awake" | "is anyone playing?";
