// Type the backs: four digits add a card. The admin's page and the players' are both this one.

import { closest, need } from "../site/elements.js";
import { say, scrollToChosen, showRun, showSaving, showVerdict } from "./backs-screen.js";
import { adding, confirming, takingBack } from "./changes.js";
import { inFours, readList, withPlainDigits } from "./numbers.js";
import { Run } from "./run.js";
import { Saver } from "./saver.js";
import { watch } from "./watching.js";

const screen = need("#backs");
const field = need("#number", HTMLInputElement);
const saver = new Saver({
  url: screen.dataset.saveUrl ?? "",
  csrfToken: need("[name=csrfmiddlewaretoken]", HTMLInputElement).value,
  onSaved,
  onFailed: show,
});
const run = new Run(JSON.parse(screen.dataset.state ?? ""), saver.waiting);
/** @type {string | undefined} */
let tapped;

function cardToTakeBack() {
  const card = tapped ?? run.lastAdded;
  return card && run.listed.has(card) && !(card in run.deck.stories) ? card : undefined;
}

function show() {
  showRun(run, cardToTakeBack());
  showSaving(saver);
}

/** @param {SavedDeck} deck @param {string[]} batch */
function onSaved(deck, batch) {
  run.hear(deck, batch);
  for (const [card, words] of Object.entries(deck.refusals)) {
    run.refusals.set(card, words);
    showVerdict(words, true);
  }
  show();
}

/** @param {Deck} deck */
function onNews(deck) {
  const before = run.stage;
  run.hear(deck);
  if (run.stage !== before) sayIfComplete();
  show();
}

function sayIfComplete() {
  if (run.stage === "complete") showVerdict(say("complete"));
}

/** @param {string} card */
function enter(card) {
  const verdict = run.enter(card);
  const words = say(verdict.name, verdict);
  if (verdict.adds) saver.add(adding(card, verdict.previous));
  else if (verdict.isFlag) run.refusals.set(card, words);
  tapped = undefined;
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
  const words = unreadable.join(", ");
  if (words) run.refusals.set(words, say("unreadable", { words }));
  field.value = "";
  const flagged = enterAll(cards).filter((verdict) => verdict.isFlag).length + unreadable.length;
  showVerdict(say("pasted", { count: cards.length, flagged }), flagged > 0);
}

/** @param {string | undefined} card */
function takeBack(card) {
  if (!card) return;
  run.takeBack(card);
  saver.add(takingBack(card));
  tapped = undefined;
  field.value = "";
  showVerdict(say("takenBack", { card }));
  // On a phone the list is below the keys, and the right number comes next.
  scrollTo(0, 0);
}

/** @param {string} card */
function confirm(card) {
  saver.add(confirming(card));
  showVerdict(say("confirmed", { card }));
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

screen.addEventListener("click", (event) => {
  const button = closest(event, "button");
  if (!(button instanceof HTMLButtonElement)) return;
  const { digit, card, action } = button.dataset;
  if (digit) type(field.value + digit);
  else if (card) tapped = card;
  else if (action === "erase") field.value = field.value.slice(0, -1);
  else if (action === "takeBack") takeBack(button.value || cardToTakeBack());
  else if (action === "confirm") confirm(button.value);
  else if (action === "dismiss") run.refusals.delete(button.value);
  show();
});

addEventListener("beforeunload", (event) => {
  if (saver.trouble === "away") event.preventDefault();
});

screen.hidden = false;
field.focus({ preventScroll: true });
show();
sayIfComplete();
saver.send();
if (screen.dataset.watchUrl) watch(screen.dataset.watchUrl, saver, onNews);
