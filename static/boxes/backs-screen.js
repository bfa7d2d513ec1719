// Drawing a run through a deck.

import { find, findAll, need } from "../site/elements.js";

/** @typedef {import("./run.js").Run} Run */

/** @param {string} name @param {Record<string, unknown>} values */
export function say(name, values = {}) {
  const words = need(`#words [data-name=${name}]`).textContent;
  return words.replace(/\{(\w+)\}/g, (_, /** @type {string} */ key) => String(values[key] ?? ""));
}

/** @param {string} words */
export function showVerdict(words, isFlag = false) {
  Object.assign(need("#verdict"), { textContent: words, className: `verdict ${isFlag ? "wrong" : "right"}` });
}

/** @param {{ waiting: string[], trouble?: Trouble }} saver */
export function showSaving({ waiting, trouble }) {
  const status = waiting.length ? (trouble ?? "saving") : "saved";
  need("#saving").textContent = say(status, { count: waiting.length });
  need("#saving").className = `quiet ${status}`;
}

/** @param {Run} run @param {string} [chosen] */
export function showRun(run, chosen) {
  const { listed } = run;
  const { size } = run.deck;
  need("#count").textContent = say(size === null ? "countOnly" : "count", { count: listed.size, size });
  Object.assign(need("#bar"), { hidden: !size, max: size || 1, value: listed.size });
  need("#complete").hidden = !run.isFull;
  need("#take-back").textContent = say("takeBack", { card: chosen });
  need("#take-back", HTMLButtonElement).disabled = !chosen;
  need("#flags").replaceChildren(...[...run.flags].reverse().map(flagLine));
  showCards(run, [...listed].sort(), chosen);
}

// The buttons are reused, so that a save in the middle of a tap does not swallow it.
/** @param {Run} run @param {string[]} cards @param {string} [chosen] */
function showCards(run, cards, chosen) {
  const tray = need("#cards");
  const suspects = new Set([...run.flags].flatMap(([card, flag]) => [card, flag.previous]));
  const buttons = findAll("#cards > button");
  for (const spare of buttons.slice(cards.length)) spare.remove();
  cards.forEach((card, place) => {
    const button = buttons[place] ?? tray.appendChild(document.createElement("button"));
    button.textContent = button.dataset.card = card;
    button.classList.toggle("untyped", run.isUntyped(card));
    button.classList.toggle("flagged", suspects.has(card));
    button.setAttribute("aria-pressed", String(card === chosen));
  });
}

export function scrollToChosen() {
  const tray = need("#cards");
  const chosen = find("#cards [aria-pressed=true]");
  if (chosen) tray.scrollTop = chosen.offsetTop - tray.clientHeight / 2;
}

/** @param {[string, Flag]} flagged */
function flagLine([card, { words }]) {
  const line = document.createElement("li");
  const button = Object.assign(document.createElement("button"), { textContent: say("dismiss") });
  button.dataset.dismiss = card;
  line.append(words, button);
  return line;
}
