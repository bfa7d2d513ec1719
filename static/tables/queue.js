// Every tap waits here, in the browser's storage, until the server has answered it. They go one at a time,
// in order. Sending one twice is safe: the server knows its request_id. A tap with a `why` is kept, but not sent.

const RETRY_MS = 1500;
const NO_ANSWER = [0, 408, 429, 502, 503, 504];
/** @type {Record<number, Outcome>} */
const OUTCOMES = { 200: "made", 409: "stale", 422: "refused" };

export class Queue {
  /** @type {Tap[] | null} The taps, where the browser refuses to store them. */
  #unstored = null;
  #isSending = false;
  #retry = 0;

  /** @param {string} storageKey @param {TapServer} server @param {QueueWatcher} watcher */
  constructor(storageKey, server, watcher) {
    this.storageKey = storageKey;
    this.server = server;
    this.watcher = watcher;
  }

  get taps() {
    return this.#unstored ?? storedTaps(this.storageKey);
  }

  get waiting() {
    return this.taps.filter((tap) => !("why" in tap));
  }

  /** @param {Tap} tap It takes the place of any tap with its id. */
  add(tap) {
    this.#store([...new Map([...this.taps, tap].map((each) => [each.id, each])).values()]);
    return this.flush();
  }

  /** @param {Tap} tap */
  drop(tap) {
    this.#store(this.taps.filter((other) => other.id !== tap.id));
  }

  async flush() {
    if (this.#isSending) return;
    this.#isSending = true;
    clearTimeout(this.#retry);
    for (let [tap] = this.waiting; tap; [tap] = this.waiting) {
      const status = await this.#deliver(tap);
      const reached = !NO_ANSWER.includes(status);
      this.watcher.tried({ reached, gone: status === 404 });
      if (!reached) {
        this.#retry = setTimeout(() => this.flush(), RETRY_MS);
        break;
      }
      if (status === 404) {
        this.add({ ...tap, why: "" }); // for the page that is now at this address to name
      } else {
        this.drop(tap);
        this.watcher.answered(tap, OUTCOMES[status] ?? "failed");
      }
    }
    this.#isSending = false;
  }

  /** @param {Tap} tap */
  async #deliver(tap) {
    try {
      if (!this.server.hasToken()) await this.server.renewToken();
      const status = await this.server.send(tap);
      if (status !== 403) return status;
      await this.server.renewToken();
      return await this.server.send(tap);
    } catch {
      return 0;
    }
  }

  /** @param {Tap[]} taps */
  #store(taps) {
    try {
      if (taps.length) localStorage.setItem(this.storageKey, JSON.stringify(taps));
      else localStorage.removeItem(this.storageKey);
      this.#unstored = null;
    } catch {
      this.#unstored = taps;
    }
    this.watcher.changed();
  }
}

/** @param {string} storageKey @returns {Tap[]} */
export function storedTaps(storageKey) {
  try {
    return JSON.parse(localStorage.getItem(storageKey) ?? "[]").filter(isTap);
  } catch {
    return [];
  }
}

/** @param {Partial<Tap> | null} stored */
const isTap = (stored) => typeof stored?.id === "string" && typeof stored.action === "string";

/** @param {Tap} tap @param {string[]} moves */
export const isMove = (tap, ...moves) => moves.some((move) => tap.action.endsWith(`/${move}/`));

/** @param {Tap} tap @param {string} name */
export const fieldOf = (tap, name) => new URLSearchParams(tap.fields).get(name) ?? "";

/** @param {Tap} tap */
export const undoesSaved = (tap) => isMove(tap, "undo") && !fieldOf(tap, "undoes");

/** @param {Tap[]} taps @returns {Tap[]} Those that Undo could take back, and has not. */
export function undoable(taps) {
  const standing = [];
  for (const tap of taps) {
    if (isMove(tap, "undo")) standing.pop();
    else if (!tap.passedOver) standing.push(tap);
  }
  return standing;
}
