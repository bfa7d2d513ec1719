// Saving one picture's description as it is typed, and never over one that its typist has not seen.

const PAUSE_MS = 500;
const RETRY_MS = 3000;

/** @type {Set<Description>} They go on saving after their field has left the page. */
const unsaved = new Set();

addEventListener("beforeunload", (event) => {
  if ([...unsaved].some((description) => description.needsThePage)) event.preventDefault();
  for (const description of unsaved) description.save();
});

/** What was typed for this picture in a field that has since been swapped out. @param {string} url @param {string} name */
export const unsavedFor = (url, name) => [...unsaved].find((each) => each.url === url && each.name === name);

export class Description {
  /** @type {string | undefined} Someone else's, which the typist must take or overrule. */
  theirs;
  isStuck = false;
  /** @type {(answer: PictureAnswer) => void} */
  onAnswer = () => {};
  #timer = 0;
  /** @type {string | undefined} */
  #onItsWay;

  /** @param {string} url @param {string} name @param {string} saved @param {(fields: Record<string, string>) => Promise<PictureAnswer>} send */
  constructor(url, name, saved, send) {
    this.url = url;
    this.name = name;
    this.saved = saved;
    this.typed = saved;
    this.send = send;
  }

  /** A request outlives its page, but the one that must follow it would never be made. */
  get needsThePage() {
    return this.isStuck || (this.#onItsWay ?? this.typed) !== this.typed;
  }

  /** @param {string} text */
  type(text) {
    this.typed = text;
    unsaved.add(this);
    this.#saveIn(PAUSE_MS);
  }

  /** Ends a clash with this text. @param {string} text */
  settle(text) {
    this.saved = this.theirs ?? this.saved;
    this.theirs = undefined;
    this.typed = text;
    this.save();
  }

  async save() {
    clearTimeout(this.#timer);
    if (this.#onItsWay !== undefined || this.theirs !== undefined || !unsaved.has(this)) return;
    const { typed } = this;
    this.#onItsWay = typed;
    const answer = await this.send({ name: this.name, description: typed, was: this.saved });
    this.#onItsWay = undefined;
    this.isStuck = Boolean(answer.fault || answer.isClash);
    if (answer.isClash) this.theirs = answer.description;
    else if (!answer.fault) this.saved = answer.description ?? "";
    if (answer.isAway) this.#saveIn(RETRY_MS);
    else if (typed !== this.typed) this.#saveIn(0);
    else if (!this.isStuck) unsaved.delete(this);
    this.onAnswer(answer);
  }

  /** @param {number} delay */
  #saveIn(delay) {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.save(), delay);
  }
}
