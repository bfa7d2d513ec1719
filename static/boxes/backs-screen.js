// Drawing a run through a deck.

import { find, findAll, need, say as put } from "../site/elements.js";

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
  put(need("#saving"), say(status, { count: waiting.length }));
  need("#saving").className = `quiet ${status}`;
}

/** @param {Run} run @param {string} [chosen] */
export function showRun(run, chosen) {
  showProgress(run);
  for (const button of findAll("[data-takes-chosen]", HTMLButtonElement)) {
    put(button, say("takeBack", { card: chosen }));
    button.disabled = !chosen;
  }
  showFlags(run);
  showCards(run, chosen);
}

/** @param {Run} run */
function showProgress({ deck: { size }, count, missing, stage, doubts }) {
  put(need("#count"), say(size === null ? "countOnly" : "count", { count, size }));
  Object.assign(need("#bar"), { hidden: !size, max: size || 1, value: count });
  const minutes = Math.ceil((missing * Number(need("#backs").dataset.secondsACard)) / 60);
  put(need("#estimate"), size && missing > 0 ? say("estimate", { minutes }) : "");
  put(need("#held"), missing > 0 ? say("doubts", { count: doubts.length }) : say("held", { count, size }));
  for (const each of findAll("[data-stage]")) each.hidden = each.dataset.stage !== stage;
}

/** @param {Run} run */
function showFlags(run) {
  const lines = [
    ...run.doubts.map(({ card, after }) =>
      line(
        say("disorder", { card, previous: after }),
        button("takeBack", after),
        button("takeBack", card),
        button("confirm", card),
      ),
    ),
    ...run.lacks.map((card) => line(say("lacks", { card }))),
    ...(run.missing < 0 && !run.waiting.length ? [line(say("tooMany"))] : []),
    ...[...run.refusals].reverse().map(([typed, words]) => line(words, button("dismiss", typed))),
  ];
  // Left alone if nothing is new, so that news from the server in the middle of a tap does not swallow it.
  const flags = need("#flags");
  if (flags.textContent !== lines.map((each) => each.textContent).join("")) flags.replaceChildren(...lines);
}

/** @param {string} words @param {HTMLElement[]} buttons */
function line(words, ...buttons) {
  const item = document.createElement("li");
  item.append(Object.assign(document.createElement("p"), { textContent: words }), ...buttons);
  return item;
}

/** @param {string} action @param {string} card */
function button(action, card) {
  const made = Object.assign(document.createElement("button"), { textContent: say(action, { card }), value: card });
  Object.assign(made.dataset, { action, once: "" });
  return made;
}

// The buttons are reused, for the same reason.
/** @param {Run} run @param {string} [chosen] */
function showCards(run, chosen) {
  const tray = need("#cards");
  const cards = [...run.listed].sort();
  const suspects = new Set(run.doubts.flatMap(({ card, after }) => [card, after]));
  const buttons = findAll("#cards > button");
  for (const spare of buttons.slice(cards.length)) spare.remove();
  cards.forEach((card, place) => {
    const button = buttons[place] ?? tray.appendChild(document.createElement("button"));
    put(button, card);
    button.dataset.card = card;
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
