// Type the backs: four digits add a card.

import { part, say, scrollToChosen, showRun, showSaving, showVerdict } from "./backs-screen.js";
import { readList, withPlainDigits } from "./numbers.js";
import { Run } from "./run.js";
import { Saver } from "./saver.js";

const field = part("number");
const saver = new Saver({ onSaved, onFailed: show });
const run = new Run(JSON.parse(part("backs").dataset.state), saver.waiting);
let tapped = null;

function cardToTakeBack() {
  const card = tapped ?? run.typed.at(-1);
  return card in run.deck.stories ? undefined : card;
}

function show() {
  showRun(run, cardToTakeBack());
  showSaving(saver);
}

function onSaved(deck) {
  run.deck = deck;
  for (const [card, words] of Object.entries(deck.refusals)) {
    run.forget(card);
    run.flags.set(card, { words });
    showVerdict(words, true);
  }
  show();
}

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

function enterAll(cards) {
  const verdicts = cards.map(enter);
  show();
  scrollToChosen();
  return verdicts;
}

function type(text) {
  const digits = withPlainDigits(text).replace(/\D/g, "");
  const cards = digits.match(/\d{4}/g) ?? [];
  field.value = digits.slice(cards.length * 4);
  if (cards.length) enterAll(cards);
}

function paste(text) {
  const { cards, unreadable } = readList(text);
  if (unreadable) return showVerdict(say("unreadable", { word: unreadable.slice(0, 20) }), true);
  field.value = "";
  const flagged = enterAll(cards).filter((verdict) => verdict.isFlag).length;
  showVerdict(say("pasted", { count: cards.length, flagged }), flagged);
}

function takeBack(card) {
  saver.add(`-${card}`);
  run.forget(card);
  tapped = null;
  showVerdict(say("takenBack", { card }));
}

field.addEventListener("input", () => type(field.value));

document.addEventListener("paste", (event) => {
  event.preventDefault();
  paste(event.clipboardData.getData("text"));
});

// Typing goes to the field wherever the last tap left the focus.
document.addEventListener("keydown", (event) => {
  if (/^(\p{Nd}|Backspace)$/u.test(event.key)) field.focus({ preventScroll: true });
});

part("backs").addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  const { digit, card, dismiss } = button.dataset;
  if (digit) type(field.value + digit);
  else if (card) tapped = card;
  else if (dismiss) run.flags.delete(dismiss);
  else if (button.id === "erase") field.value = field.value.slice(0, -1);
  else takeBack(cardToTakeBack());
  show();
});

addEventListener("beforeunload", (event) => {
  if (saver.trouble === "away") event.preventDefault();
});

show();
saver.send();
