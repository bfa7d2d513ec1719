// Type the backs: four digits add a card.

import { closest, need } from "../site/elements.js";
import { say, scrollToChosen, showRun, showSaving, showVerdict } from "./backs-screen.js";
import { inFours, readList, withPlainDigits } from "./numbers.js";
import { Run } from "./run.js";
import { Saver } from "./saver.js";

const field = need("#number", HTMLInputElement);
const saver = new Saver({
  url: location.pathname,
  csrfToken: need("[name=csrfmiddlewaretoken]", HTMLInputElement).value,
  onSaved,
  onFailed: show,
});
const run = new Run(JSON.parse(need("#backs").dataset.state ?? ""), saver.waiting);
/** @type {string | null} */
let tapped = null;

function cardToTakeBack() {
  const card = tapped ?? run.typed.at(-1);
  return card && card in run.deck.stories ? undefined : card;
}

function show() {
  showRun(run, cardToTakeBack());
  showSaving(saver);
}

/** @param {SavedDeck} deck */
function onSaved(deck) {
  run.deck = deck;
  for (const [card, words] of Object.entries(deck.refusals)) {
    run.forget(card);
    run.flags.set(card, { words });
    showVerdict(words, true);
  }
  show();
}

/** @param {string} card */
function enter(card) {
  const verdict = run.judge(card);
  const words = say(verdict.name, verdict);
  if (verdict.adds) saver.add(`+${card}`);
  if (verdict.adds || !verdict.isFlag) run.typed.push(card);
  if (verdict.isFlag) run.flags.set(card, { words, previous: verdict.previous });
  else run.flags.delete(card);
  tapped = null;
  showVerdict(words, verdict.isFlag);
  return verdict;
}

/** @param {string[]} cards */
function enterAll(cards) {
  const verdicts = cards.map(enter);
  show();
  scrollToChosen();
  return verdicts;
}

/** @param {string} text */
function type(text) {
  const digits = withPlainDigits(text).replace(/\D/g, "");
  const cards = inFours(digits);
  field.value = digits.slice(cards.length * 4);
  if (cards.length) enterAll(cards);
}

/** @param {string} text */
function paste(text) {
  const { cards, unreadable } = readList(text);
  if (!cards) return showVerdict(say("unreadable", { word: unreadable.slice(0, 20) }), true);
  field.value = "";
  const flagged = enterAll(cards).filter((verdict) => verdict.isFlag).length;
  showVerdict(say("pasted", { count: cards.length, flagged }), flagged > 0);
}

function takeBack() {
  const card = cardToTakeBack();
  if (!card) return;
  saver.add(`-${card}`);
  run.forget(card);
  tapped = null;
  showVerdict(say("takenBack", { card }));
}

field.addEventListener("input", () => type(field.value));

document.addEventListener("paste", (event) => {
  event.preventDefault();
  paste(event.clipboardData?.getData("text") ?? "");
});

// Typing goes to the field wherever the last tap left the focus.
document.addEventListener("keydown", (event) => {
  if (/^(\p{Nd}|Backspace)$/u.test(event.key)) field.focus({ preventScroll: true });
});

need("#backs").addEventListener("click", (event) => {
  const button = closest(event, "button");
  if (!button) return;
  const { digit, card, dismiss } = button.dataset;
  if (digit) type(field.value + digit);
  else if (card) tapped = card;
  else if (dismiss) run.flags.delete(dismiss);
  else if (button.id === "erase") field.value = field.value.slice(0, -1);
  else takeBack();
  show();
});

addEventListener("beforeunload", (event) => {
  if (saver.trouble === "away") event.preventDefault();
});

show();
saver.send();
