// Every tap waits here, in the browser's storage, until the server has answered it. They go one at a time,
// in order. Sending one twice is safe: the server knows its request_id.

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

  /** @returns {Tap[]} */
  get waiting() {
    try {
      return this.#unstored ?? JSON.parse(localStorage.getItem(this.storageKey) ?? "[]").filter(isTap);
    } catch {
      return [];
    }
  }

  /** @param {Tap} tap */
  add(tap) {
    this.#store([...this.waiting, tap]);
    return this.flush();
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
      this.#store(this.waiting.filter((other) => other.id !== tap.id));
      this.watcher.answered(tap, OUTCOMES[status] ?? "failed");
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

/** @param {Partial<Tap> | null} stored */
const isTap = (stored) => typeof stored?.id === "string" && typeof stored.action === "string";

/** @param {string} action */
export const isUndo = (action) => action.endsWith("/undo/");

/** @param {Tap[]} taps */
export function lastUndoable(taps) {
  const undoable = [];
  for (const tap of taps) {
    if (isUndo(tap.action)) undoable.pop();
    else if (!tap.passedOver) undoable.push(tap);
  }
  return undoable.pop();
}
