// Drawing a run through a deck.

export const part = (id) => document.getElementById(id);

export function say(name, values = {}) {
  const words = document.querySelector(`#words [data-name=${name}]`).textContent;
  return words.replace(/\{(\w+)\}/g, (_, key) => values[key] ?? "");
}

export function showVerdict(words, isFlag) {
  Object.assign(part("verdict"), { textContent: words, className: `verdict ${isFlag ? "wrong" : "right"}` });
}

export function showSaving({ waiting, trouble }) {
  const status = waiting.length ? (trouble ?? "saving") : "saved";
  part("saving").textContent = say(status, { count: waiting.length });
  part("saving").className = `quiet ${status}`;
}

export function showRun(run, chosen) {
  const {
    listed,
    deck: { size },
  } = run;
  part("count").textContent = say(size === null ? "countOnly" : "count", { count: listed.size, size });
  Object.assign(part("bar"), { hidden: !size, max: size || 1, value: listed.size });
  part("complete").hidden = !run.isFull;
  part("take-back").textContent = say("takeBack", { card: chosen });
  part("take-back").disabled = !chosen;
  part("flags").replaceChildren(...[...run.flags].reverse().map(flagLine));
  showCards(run, [...listed].sort(), chosen);
}

// The buttons are reused, so that a save in the middle of a tap does not swallow it.
function showCards(run, cards, chosen) {
  const tray = part("cards");
  const suspects = new Set([...run.flags].flatMap(([card, flag]) => [card, flag.previous]));
  while (tray.children.length > cards.length) tray.lastChild.remove();
  cards.forEach((card, place) => {
    const button = tray.children[place] ?? tray.appendChild(document.createElement("button"));
    button.textContent = button.dataset.card = card;
    button.classList.toggle("untyped", run.isUntyped(card));
    button.classList.toggle("flagged", suspects.has(card));
    button.setAttribute("aria-pressed", card === chosen);
  });
}

export function scrollToChosen() {
  const tray = part("cards");
  const chosen = tray.querySelector("[aria-pressed=true]");
  if (chosen) tray.scrollTop = chosen.offsetTop - tray.clientHeight / 2;
}

function flagLine([card, { words }]) {
  const line = document.createElement("li");
  const button = Object.assign(document.createElement("button"), { textContent: say("dismiss") });
  button.dataset.dismiss = card;
  line.append(words, button);
  return line;
}
