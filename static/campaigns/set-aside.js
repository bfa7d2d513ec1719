// A tap that was not counted stays on this device until someone counts it or drops it. The oldest is asked first.

import { closest, find, need, say } from "../site/elements.js";
import { isLate, unreadNotice } from "../tables/notices.js";
import { queue } from "../tables/outbox.js";
import { fieldOf, isMove } from "../tables/queue.js";

const card = need("#not-counted", HTMLTemplateElement);
const setAside = () => queue.taps.filter((tap) => "why" in tap && !tap.askedAt);
/** @param {Tap} tap */
const isAboutPuzzle = (tap) => isMove(tap, "code", "hint", "solved", "choosing", "retrace");

function show() {
  const place = need("#set-aside");
  const taps = setAside();
  if (place.dataset.tap !== taps[0]?.id) place.replaceChildren(taps[0] ? card.content.cloneNode(true) : "");
  place.dataset.tap = taps[0]?.id;
  const tap = taps.shift();
  if (!tap) return;
  const words = { what: tap.label, why: tap.why, others: taps.map((other) => other.label).join(", ") };
  for (const [name, text = ""] of Object.entries(words)) say(need(`#aside-${name}`), text);
  need("#count-it").hidden = isMove(tap, "undo");
}

// This listens first, so that the notice is not shown as well.
addEventListener(
  "tap:answered",
  ({ detail: { tap, form, outcome } }) => {
    const takenBack = setAside().find(({ id }) => id === fieldOf(tap, "undoes"));
    // The refusal of a tap just made is read on the spot, and what was typed comes back.
    const hasWaited = !form || isLate(tap) || queue.waiting.length;
    if (outcome === "made" || !(outcome === "stale" || hasWaited || takenBack)) return;
    const notice = unreadNotice();
    tap.why = notice?.querySelector("strong")?.textContent ?? card.dataset.failed;
    notice?.remove();
    if (takenBack) queue.drop(takenBack);
    else putAside(tap);
  },
  true,
);

// Sent without it, a later code or hint would be judged on the wrong puzzle, and a replacement on the wrong card.
/** @param {Tap} tap */
function putAside(tap) {
  const buildingOnIt = queue.waiting.filter((later) => isAboutPuzzle(later) || isMove(later, "replace"));
  for (const each of isAboutPuzzle(tap) ? [tap, ...buildingOnIt] : [tap]) {
    queue.drop(each);
    queue.add({ why: card.dataset.follows, ...each });
  }
}

document.addEventListener("click", (event) => {
  const button = closest(event, "#set-aside button");
  const [tap] = setAside();
  if (!button || !tap) return;
  const { why, ...again } = tap;
  if (button.id === "count-it") queue.add({ ...again, fields: `${tap.fields}&anyway=yes` });
  else queue.drop(tap);
  if (!event.detail) (find("#drop-it") ?? need("h1")).focus();
});

document.addEventListener("outbox:changed", show);
document.addEventListener("table:shown", show);
