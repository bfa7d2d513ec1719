// Changes to a deck, as they are kept and sent: "+0420" adds a card and "-0420" takes it back.
// "+0420<0500" adds one that was typed after a higher one, and "=0420" says that both are right.

export const CHANGE = /[+=-]\d{4}(?:<\d{4})?/g;

/** @param {string} card @param {string} [after] */
export const adding = (card, after) => (after ? `+${card}<${after}` : `+${card}`);
/** @param {string} card */
export const takingBack = (card) => `-${card}`;
/** @param {string} card */
export const confirming = (card) => `=${card}`;

// What the server will make of them.
/** @param {Deck} deck @param {string[]} changes */
export function afterChanges(deck, changes) {
  const listed = new Set(deck.numbers);
  let doubts = deck.doubts ?? [];
  for (const change of changes) {
    const [card = "", after = ""] = change.slice(1).split("<");
    if (change[0] === "+") {
      if (listed.has(after) && !listed.has(card)) doubts = [...doubts, { card, after }];
      listed.add(card);
    } else if (change[0] === "-") {
      listed.delete(card);
      doubts = doubts.filter((doubt) => doubt.card !== card && doubt.after !== card);
    } else {
      doubts = doubts.filter((doubt) => doubt.card !== card);
    }
  }
  return { listed, doubts };
}
