// Saying whether all is saved, and what stands in the way.

import { find, findAll, need, say } from "../site/elements.js";

const troubles = need("#troubles");
const refusal = need("#refusal");
let shownStuck = "[]";

/** @param {Edit[]} edits @param {SaveTrouble | undefined} trouble */
export function showStatus(edits, trouble) {
  const stuck = edits.filter((edit) => edit.stuck);
  const status = need("#saving");
  const state = stateOf(edits, trouble);
  status.dataset.state = state;
  say(status, status.dataset[state] ?? "");
  for (const each of ["away", "refused", "gone"]) need(`#${each}`).hidden = each !== trouble;
  if (shownStuck === JSON.stringify(stuck)) return;
  shownStuck = JSON.stringify(stuck);
  need("#stuck").replaceChildren(...stuck.map(aboutStuck));
}

/** @param {Edit[]} edits @param {SaveTrouble | undefined} trouble */
function stateOf(edits, trouble) {
  if (!edits.length) return "saved";
  if (trouble || edits.some((edit) => edit.stuck)) return "unsaved";
  return edits.every((edit) => edit.isHalfTyped) ? "typing" : "saving";
}

/** @param {Edit} edit */
function aboutStuck({ field, label, value, stuck }) {
  const notice = document.importNode(need("#stuck-field", HTMLTemplateElement).content, true);
  const words = { label, message: stuck?.message, theirs: stuck?.value, mine: value };
  for (const [part, text] of Object.entries(words)) {
    say(need(`[data-part=${part}]`, HTMLElement, notice), text || (troubles.dataset.nothing ?? ""));
  }
  for (const part of findAll("[data-if]", HTMLElement, notice)) part.hidden = part.dataset.if !== stuck?.state;
  for (const button of findAll("button", HTMLButtonElement, notice)) button.name = field;
  return notice;
}

/** Why a button did nothing. With no reason, the server did not answer. @param {string} [reason] */
export function showRefusal(reason = troubles.dataset.unanswered) {
  say(need("p", HTMLElement, refusal), reason ?? "");
  refusal.hidden = false;
}

export function hideRefusal() {
  refusal.hidden = true;
}

find("button", HTMLElement, refusal)?.addEventListener("click", hideRefusal);

export const agreesToLeave = () => confirm(troubles.dataset.leaving);
