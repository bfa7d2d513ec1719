// The keypad and a real keyboard both type into one field, which the wheels show.

import { closest, find, findAll, need } from "../site/elements.js";
import { isLate, tell } from "../tables/notices.js";
import { waiting } from "../tables/outbox.js";

const LENGTH = 4;

// Looked up each time: the keypad comes and goes with the story.
const field = () => find("#code", HTMLInputElement);
/** @param {unknown} target @param {string} selector */
const matches = (target, selector) => target instanceof Element && target.matches(selector);
/** @param {unknown} form */
const isKeypad = (form) => matches(form, ".keypad-form");

let isGivenBack = false;

function draw() {
  const input = field();
  if (!input) return;
  input.inputMode = "none"; // the device's own keyboard would cover the keys
  const signs = [...input.value];
  findAll("#code + * > *").forEach((wheel, place) => {
    wheel.textContent = signs[place] ?? "";
    wheel.classList.toggle("next", place === signs.length);
  });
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
  fill(input.value.replace(/\s/g, ""));
});

document.addEventListener("tap:made", ({ detail: { form } }) => {
  if (isKeypad(form)) fill("");
});

// A refused code comes back, to be mended or sent again after a pause.
document.addEventListener("tap:answered", ({ detail: { tap, form, outcome } }) => {
  if (!isKeypad(form) || outcome === "made" || outcome === "stale" || isLate(tap) || field()?.value !== "") return;
  fill(new URLSearchParams(tap.fields).get("code") ?? "");
  isGivenBack = true;
});

// A code that waited offline can raise a question, which the next waiting tap then sweeps away unanswered.
document.addEventListener("tap:answered", ({ detail: { tap, outcome } }) => {
  const isSweptAway = waiting().some((next) => /\/(code|solved|retrace|end)\/$/.test(next.action));
  const isAsked = tap.action.endsWith("/code/") && outcome === "made" && document.getElementById("question");
  if (isAsked && isSweptAway) tell("unanswered-code", tap);
});

draw();
document.addEventListener("table:shown", draw);
