// One device's run through a deck: what is listed, what it has typed, and what deserves a second look.

import { afterChanges } from "./changes.js";

export class Run {
  /** @type {{ card: string, adds: boolean, isInLine: boolean }[]} Only the cards in line set the order. */
  #typed = [];
  // Cards taken back from mid-deck. Each is about to be typed again, out of turn.
  #gaps = 0;
  /** @type {Map<string, string>} By what was typed, why it was not taken. */
  refusals = new Map();

  // `deck` is the server's last word; `waiting` is the live list of the changes that it has yet to see.
  /** @param {Deck} deck @param {string[]} waiting */
  constructor(deck, waiting) {
    this.deck = deck;
    this.waiting = waiting;
  }

  get listed() {
    return afterChanges(this.deck, this.waiting).listed;
  }

  get doubts() {
    return afterChanges(this.deck, this.waiting).doubts;
  }

  get lacks() {
    return (this.deck.lacks ?? []).filter((card) => !this.listed.has(card));
  }

  get count() {
    return this.listed.size + (this.deck.unnamed ?? 0);
  }

  // Below zero if a box has gained cards that the group's own contradict.
  get missing() {
    return (this.deck.size ?? Infinity) - this.count;
  }

  /** @returns {DeckStage} */
  get stage() {
    if (this.doubts.length || (this.missing < 0 && !this.waiting.length)) return "held";
    if (this.missing > 0 || this.waiting.length) return "typing";
    return this.lacks.length ? "held" : "complete";
  }

  get lastAdded() {
    const { listed } = this;
    return this.#typed.findLast(({ card, adds }) => adds && listed.has(card))?.card;
  }

  // A story's first card is listed from the start, so typing it once is no repeat.
  /** @param {string} card */
  isUntyped(card) {
    return card in this.deck.stories && !this.#typed.some((each) => each.card === card);
  }

  /** @param {string} card @returns {Verdict} */
  enter(card) {
    const previous = this.#previous;
    const verdict = this.#judge(card, this.#gaps ? "" : previous);
    if (verdict.name === "full") return verdict;
    const mends = verdict.adds && this.#gaps > 0;
    if (mends) this.#gaps -= 1;
    const isInLine = verdict.adds ? !mends : card > previous && !(card in this.deck.stories);
    this.#typed.push({ card, adds: Boolean(verdict.adds), isInLine });
    this.refusals.delete(card);
    return verdict;
  }

  /** @param {string} card */
  takeBack(card) {
    if (card !== this.#previous) this.#gaps += 1;
    this.#typed = this.#typed.filter((each) => each.card !== card);
  }

  // A box keeps no doubts, so there they last as long as the page does.
  /** @param {Deck} deck @param {string[]} saved */
  hear(deck, saved = []) {
    const isListed = (/** @type {Doubt} */ { card, after }) => [card, after].every((n) => deck.numbers.includes(n));
    this.deck = { doubts: afterChanges(this.deck, saved).doubts.filter(isListed), ...deck };
  }

  get #previous() {
    const { listed } = this;
    return this.#typed.findLast(({ card, isInLine }) => isInLine && listed.has(card))?.card ?? "";
  }

  /** @param {string} card @param {string} previous @returns {Verdict} */
  #judge(card, previous) {
    const { listed } = this;
    if (this.isUntyped(card)) return { name: "first", card, story: this.deck.stories[card] };
    if (listed.has(card)) return { name: "repeat", card };
    // Not the count: only the server knows whether this is one of the cards that it does not name.
    if (listed.size >= (this.deck.size ?? Infinity)) return { name: "full", card, isFlag: true };
    if (card < previous) return { name: "disorder", card, previous, isFlag: true, adds: true };
    return { name: "added", card, adds: true };
  }
}
