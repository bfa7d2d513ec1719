// The table has one question at a time. A code of this device's is kept while it is asked about, and set aside if
// play goes on with no answer.

import { find, need } from "../site/elements.js";
import { queue } from "../tables/outbox.js";
import { fieldOf, isMove } from "../tables/queue.js";
import { table } from "../tables/screen.js";

/** @param {Tap} tap @param {number} askedAt the sheet's serial when its question was last on show */
function follow(tap, askedAt) {
  const { question, serial = Infinity } = find("#news")?.dataset ?? {};
  const code = fieldOf(tap, "code");
  if (question === code) {
    if (askedAt !== Number(serial)) queue.add({ ...tap, askedAt: Number(serial) });
  } else if (table.dataset.judged?.includes(code) || (!question && Number(serial) <= askedAt)) {
    queue.drop(tap); // answered, withdrawn or undone
  } else {
    queue.add({ ...tap, askedAt: 0 });
  }
}

document.addEventListener("tap:answered", ({ detail: { tap, outcome } }) => {
  if (outcome !== "made" || !isMove(tap, "code") || fieldOf(tap, "found") || !/^\d{4}$/.test(fieldOf(tap, "code")))
    return;
  // The server has answered its id, and would take it for a repeat.
  follow({ ...tap, id: `${tap.id}-`, why: need("#not-counted").dataset.unanswered }, 0);
});

document.addEventListener("table:shown", () => {
  for (const tap of queue.taps) if (tap.askedAt) follow(tap, tap.askedAt);
});
