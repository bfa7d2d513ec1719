// An answer is typed a round before it is due, and a phone may reload a sleeping tab in between.

import { find } from "../../site/elements.js";

const STORAGE_KEY = "puzzle-draft";

const answer = () => find("#answer", HTMLInputElement);
const question = () => document.getElementById("question")?.textContent;

document.addEventListener("input", ({ target }) => {
  const field = answer();
  if (target !== field) return;
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify({ question: question(), text: field.value }));
  } catch {
    // Where storage is blocked, the draft lasts as long as the page.
  }
});

try {
  /** @type {{ question?: string, text: string } | null} */
  const draft = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "null");
  const field = answer();
  if (field && draft && draft.question === question()) field.value = draft.text;
} catch {
  // As above.
}
