// One request at a time: Python answers it, the store takes what that changed, and only then is the answer given.

/** @typedef {Pick<import("./python.js").Python, "open" | "answer" | "takeChanges" | "isAnyonePlaying">} Python */
/** @typedef {{ answer: Answer, outcome: "unchanged" | "changed" | "refused" }} Served */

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
      const outcome = await this.#save(python.takeChanges());
      // A full device can still show its games, and save them to a file.
      if (outcome === "refused" && asked.head.method === "POST") answer = await this.#explain(asked, outcome);
      return { answer, outcome };
    });
  }

  /** @param {Asked} asked Answers it on a copy of what is stored, and saves nothing. */
  rehearse(asked) {
    return this.#inTurn(async () => {
      const python = await this.#opened();
      this.#isOpen = false;
      return python.answer(asked);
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

  /** @param {Change[]} changes */
  async #save(changes) {
    if (!changes.length) return "unchanged";
    try {
      await this.store.save(changes);
      return "changed";
    } catch (error) {
      console.warn("The store refused a change.", error);
      this.#isOpen = false;
      return "refused";
    }
  }

  /** @param {Asked} asked @param {Asked["head"]["failure"]} failure */
  async #explain({ head }, failure) {
    return (await this.#opened()).answer({ head: { ...head, failure }, body: new Uint8Array() });
  }
}
