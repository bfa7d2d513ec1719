// The keypad and a real keyboard both type into one field, which the wheels show.

import { closest, find, findAll, need, say } from "../site/elements.js";
import { isOffline } from "../tables/connection.js";
import { waiting } from "../tables/outbox.js";
import { fieldOf } from "../tables/queue.js";

const LENGTH = 4;

// Looked up each time: the keypad comes and goes with the story.
const field = () => find("#code", HTMLInputElement);
/** @param {unknown} target @param {string} selector */
const matches = (target, selector) => target instanceof Element && target.matches(selector);
/** @param {unknown} form */
const isKeypad = (form) => matches(form, ".keypad-form, .own-answers");

let isGivenBack = false;
let isAnswering = false;

function draw() {
  const input = field();
  if (!input) return;
  input.inputMode = "none"; // the device's own keyboard would cover the keys
  const signs = [...input.value];
  findAll("#code + * > *").forEach((wheel, place) => {
    wheel.textContent = signs[place] ?? "";
    wheel.classList.toggle("next", place === signs.length);
  });
  offerAnswers(input.value, signs.length === LENGTH);
}

// With no data, or no server, the group looks for the card itself. Once offered, the answers stay until the code
// changes, or a network that came back would put another button under the finger.
/** @param {string} code @param {boolean} isWhole */
function offerAnswers(code, isWhole) {
  const answered = find("#answered-code", HTMLInputElement);
  if (!answered) return;
  isAnswering = isWhole && !needsNoLook(code) && (isAnswering || isOffline() || Boolean(find(".knows-no-cards")));
  answered.value = code;
  say(need("#look-for span"), code);
  need("#lock").classList.toggle("is-answering", isAnswering);
  need("#lock").classList.toggle("can-check", isWhole && !isAnswering);
}

// Even with no data the server can judge these, and to look at another story's first card would spoil it.
/** @param {string} code */
function needsNoLook(code) {
  const { firstCards = "", met = "" } = need("#play").dataset;
  return firstCards.includes(code) || (met.includes(code) && !waiting().length);
}

/** @param {string} code */
function fill(code) {
  need("#code", HTMLInputElement).value = code;
  draw();
}

/** @param {(signs: string[]) => string[]} change */
function edit(change) {
  const input = need("#code", HTMLInputElement);
  input.value = change([...input.value]).join("");
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

// Old digits must never become part of the next code, which would then cost a minute.
/** @param {string} digit */
const type = (digit) => edit((signs) => (isGivenBack || signs.length >= LENGTH ? [digit] : [...signs, digit]));
const erase = () => edit((signs) => signs.slice(0, -1));

document.addEventListener("click", (event) => {
  if (closest(event, "#to-question")) edit(() => []);
  const key = closest(event, "[data-digit], #delete");
  if (!key) return;
  if (key.dataset.digit) type(key.dataset.digit);
  else erase();
  // After a mouse click, Enter should check the code and not press the key again.
  if (event.pointerType === "mouse") field()?.focus({ preventScroll: true });
});

document.addEventListener("keydown", (event) => {
  const isElsewhere = closest(event, "dialog") || document.querySelector("dialog[open]");
  if (!field() || isElsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
  if (/^\p{Nd}$/u.test(event.key)) type(event.key);
  else if (event.key === "Backspace") erase();
  else if (event.key === "Enter" && matches(event.target, "body, h1")) need("#check").click();
  else return;
  event.preventDefault();
  field()?.focus({ preventScroll: true });
});

document.addEventListener("input", (event) => {
  const input = field();
  if (event.target !== input) return;
  isGivenBack = false;
  if (input.value) need("#tab-code", HTMLInputElement).checked = true;
  fill(input.value.replace(/\s/g, ""));
});

// With no data there is nothing to check, so Enter leads to the answers.
document.addEventListener("click", (event) => {
  if (!isAnswering || !closest(event, ".knows-no-cards #check")) return;
  event.preventDefault();
  setTimeout(() => need(".own-answers button").focus());
});

document.addEventListener("tap:made", ({ detail: { form } }) => {
  if (find(":is(.own-answers, .question) :focus-visible")) field()?.focus({ preventScroll: true });
  if (isKeypad(form)) fill("");
});

// A refused code comes back, to be mended or sent again after a pause.
document.addEventListener("tap:answered", ({ detail: { tap, form, outcome } }) => {
  if (!isKeypad(form) || outcome === "made" || tap.why || field()?.value !== "") return;
  fill(fieldOf(tap, "code"));
  isGivenBack = true;
});

draw();
document.addEventListener("table:shown", draw);
document.addEventListener("connection:changed", draw);
