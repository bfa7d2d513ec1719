// One run through a deck: what is listed, what has been typed, and what deserves a second look.

export class Run {
  /** @type {string[]} */
  typed = [];
  /** @type {Map<string, Flag>} By card. */
  flags = new Map();

  // `deck` is the server's last word; `waiting` is the live list of the changes that it has yet to see.
  /** @param {Deck} deck @param {string[]} waiting */
  constructor(deck, waiting) {
    this.deck = deck;
    this.waiting = waiting;
  }

  get listed() {
    const listed = new Set(this.deck.numbers);
    for (const change of this.waiting) listed[change[0] === "+" ? "add" : "delete"](change.slice(1));
    return listed;
  }

  get isFull() {
    return this.deck.size !== null && this.listed.size >= this.deck.size;
  }

  // A story's first card is listed from the start, so typing it once is no repeat.
  /** @param {string} card */
  isUntyped(card) {
    return card in this.deck.stories && !this.typed.includes(card) && this.listed.has(card);
  }

  /** @param {string} card @returns {Verdict} */
  judge(card) {
    const previous = this.typed.at(-1) ?? this.#highestOfEarlierRuns();
    if (this.isUntyped(card)) return { name: "first", card, story: this.deck.stories[card] };
    if (this.listed.has(card)) return { name: "repeat", card, isFlag: true };
    if (this.isFull) return { name: "full", card, isFlag: true };
    if (card < previous) return { name: "disorder", card, previous, isFlag: true, adds: true };
    return { name: "added", card, adds: true };
  }

  /** @param {string} card */
  forget(card) {
    this.typed = this.typed.filter((each) => each !== card);
    for (const [flagged, flag] of this.flags) {
      if (card === flagged || card === flag.previous) this.flags.delete(flagged);
    }
  }

  #highestOfEarlierRuns() {
    return (
      [...this.listed]
        .filter((card) => !(card in this.deck.stories))
        .sort()
        .at(-1) ?? ""
    );
  }
}
