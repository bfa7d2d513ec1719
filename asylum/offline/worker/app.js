// One request at a time: Python answers it, the store takes what that changed, and only then is the answer given.

/** @typedef {Pick<import("./python.js").Python, "open" | "answer" | "takeChanges" | "isAnyonePlaying">} Python */
/** @typedef {{ answer: Answer, outcome: "unchanged" | "changed" | "refused" }} Served */

const LARGE_BYTES = 8_000_000;

export class App {
  /** @type {Python | undefined} */
  #python;
  // Whether Python's files are those in the store.
  #isOpen = false;
  /** @type {Promise<unknown>} */
  #lastTurn = Promise.resolve();

  /** @param {() => Promise<Python>} startPython @param {Pick<import("./store.js").Store, "load" | "save">} store */
  constructor(startPython, store) {
    this.startPython = startPython;
    this.store = store;
  }

  /** @param {Asked} asked @returns {Promise<Served>} Rejects only if Python or the store cannot be opened. */
  serve(asked) {
    return this.#inTurn(async () => {
      const python = await this.#opened();
      let answer;
      try {
        answer = python.answer(asked);
      } catch (error) {
        // Django answers for its own errors, so this is one that Python does not survive.
        console.error(error);
        this.#python = undefined;
        return { answer: await this.#explain(asked, "crashed"), outcome: "unchanged" };
      }
      // What failed halfway, such as a restore, must leave nothing behind.
      const outcome = answer[0] < 500 ? await this.#save(python) : this.#forget("unchanged");
      // A full device can still show its games, and save them to a file.
      if (outcome === "refused" && asked.head.method === "POST") answer = await this.#explain(asked, outcome);
      // Python never gives memory back.
      if (Math.max(asked.body.length, answer[2].length) > LARGE_BYTES) this.#python = undefined;
      return { answer, outcome };
    });
  }

  /** @template T @param {(python: Python) => T} job It gets a copy of what is stored, and nothing is saved. */
  rehearse(job) {
    return this.#inTurn(async () => {
      const python = await this.#opened();
      this.#isOpen = false;
      return job(python);
    });
  }

  wake() {
    return this.#inTurn(() => this.#opened());
  }

  isAnyonePlaying() {
    return this.#inTurn(async () => (await this.#opened()).isAnyonePlaying());
  }

  /** @template T @param {() => Promise<T>} job */
  #inTurn(job) {
    const turn = this.#lastTurn.then(job);
    this.#lastTurn = turn.catch(() => {});
    return turn;
  }

  async #opened() {
    if (this.#python && this.#isOpen) return this.#python;
    const [python, stored] = await Promise.all([this.#python ?? this.startPython(), this.store.load()]);
    this.#python = undefined; // in case opening is the end of it
    python.open(stored);
    [this.#python, this.#isOpen] = [python, true];
    return python;
  }

  /** @param {Python} python */
  async #save(python) {
    try {
      const changes = python.takeChanges();
      if (!changes.length) return "unchanged";
      await this.store.save(changes);
      return "changed";
    } catch (error) {
      console.warn("A change was not stored.", error);
      return this.#forget("refused");
    }
  }

  /** @param {Served["outcome"]} outcome The next request begins from what is stored. */
  #forget(outcome) {
    this.#isOpen = false;
    return outcome;
  }

  /** @param {Asked} asked @param {Asked["head"]["failure"]} failure */
  async #explain({ head }, failure) {
    return (await this.#opened()).answer({ head: { ...head, failure }, body: new Uint8Array() });
  }
}
