// Saving edits as they are made. Until then this tab keeps them, over a reload too.

import { closest, find, need } from "../site/elements.js";
import { Edits } from "./edits.js";
import { dropStalePictures, editIn, fillFields, grow, noteSaved } from "./fields.js";
import { show } from "./screen.js";
import { inTurn, post } from "./server.js";
import { showStatus } from "./status.js";

const PAUSE_MS = 400;
const RETRY_MS = 2000;
const GLANCE_MS = 100;

const workshop = need("#workshop");
const storageKey = `workshop ${workshop.dataset.story}`;
const edits = new Edits(kept());

/** @type {SaveTrouble | undefined} */
let trouble;
let timer = 0;

const isAddingAPicture = () => Boolean(find("picture-field[aria-busy=true]"));

export const isAllSaved = () => !edits.waiting.size && !isAddingAPicture();

export const refill = () => fillFields(edits.waiting);

/** Tries once to save all that there is. The caller has the turn. */
export async function saveAll() {
  while (isAddingAPicture()) await new Promise((resolve) => setTimeout(resolve, GLANCE_MS));
  edits.finishTyping();
  while (edits.hasMoreToSend) {
    await send();
    if (trouble) return;
  }
}

/** With nothing to save, this only draws the page afresh. @param {number} delay */
export function sendIn(delay) {
  clearTimeout(timer);
  timer = window.setTimeout(() => inTurn(send), delay);
}

async function send() {
  clearTimeout(timer);
  const batch = edits.nextBatch();
  keep();
  const answer = await post(batch);
  trouble = typeof answer === "string" ? answer : undefined;
  if (typeof answer !== "string") {
    edits.answered(answer.results);
    for (const [place, { state, value }] of answer.results.entries()) {
      if (state === "saved") noteSaved(batch[place].field, value);
    }
    const parts = Object.assign(document.createElement("template"), { innerHTML: answer.html }).content;
    dropStalePictures(parts, edits.waiting);
    show(parts);
    refill();
  }
  changed();
  if (trouble ? trouble !== "gone" : edits.hasMoreToSend) sendIn(trouble ? RETRY_MS : PAUSE_MS);
}

function changed() {
  keep();
  showStatus(edits.all, trouble);
}

// A browser may deny storage. Then the edits last as long as the page does.
function kept() {
  try {
    return JSON.parse(sessionStorage.getItem(storageKey) ?? "{}");
  } catch {
    return {};
  }
}

function keep() {
  try {
    sessionStorage.setItem(storageKey, JSON.stringify(edits));
  } catch {}
}

/** @param {Event} event @param {number} delay */
function take(event, delay) {
  const field = closest(event, "[data-field]");
  if (!field) return;
  const edit = editIn(field);
  edits.type(edit);
  grow(field);
  changed();
  if (!edit.isHalfTyped) sendIn(delay);
}

const TYPED = "textarea, input:not([type])";

workshop.addEventListener("input", (event) => closest(event, TYPED) && take(event, PAUSE_MS));
workshop.addEventListener("change", (event) => closest(event, TYPED) || take(event, 0));

function finishField() {
  edits.finishTyping();
  if (edits.hasMoreToSend) sendIn(0);
  else refill();
}

// A look at another window leaves a number as half-typed as it was.
workshop.addEventListener("focusout", (event) => event.target === document.activeElement || finishField());
workshop.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && closest(event, "input[data-field]")) finishField();
});

need("#stuck").addEventListener("click", (event) => {
  const button = closest(event, "button");
  if (!(button instanceof HTMLButtonElement)) return;
  if (button.value === "keep") edits.keepMine(button.name);
  else edits.drop(button.name);
  changed();
  sendIn(0);
});

// Going, it may be for good; coming back, another tab may have changed things.
document.addEventListener("visibilitychange", () => (document.hidden && !edits.hasMoreToSend) || inTurn(send));

refill();
changed();
if (edits.hasMoreToSend) sendIn(0);
