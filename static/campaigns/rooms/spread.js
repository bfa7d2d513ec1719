// Which rooms lie side by side with the card. That is each device's own choice, so it is made again after a move.

import { closest, find, findAll, say } from "../../site/elements.js";
import { heldUp } from "../../tables/outbox.js";
import { isMove } from "../../tables/queue.js";
import "./dealt.js";

let laidOut = new Set(["card"]);

function show() {
  const sheaves = findAll("[data-sheaf]");
  // An undo or a retrace may have taken them all away.
  if (!sheaves.some((sheaf) => laidOut.has(sheaf.dataset.sheaf ?? ""))) laidOut.add("card");
  for (const sheaf of sheaves) sheaf.hidden = !laidOut.has(sheaf.dataset.sheaf ?? "");
  for (const button of findAll("[data-lay]")) {
    button.setAttribute("aria-pressed", String(laidOut.has(button.dataset.lay ?? "")));
  }
}

/** The topmost, or on a phone the others would be out of sight above it. @param {string[]} names */
const bringIntoView = (...names) =>
  find(names.map((name) => `#sheaf-${name}`).join())?.scrollIntoView({ block: "start", inline: "nearest" });

/** What was laid out together last time stays together. @param {string[]} names */
export function lookAt(names) {
  if (!names.every((name) => laidOut.has(name))) laidOut = new Set([...names, "card"]);
  tell("");
  show();
  bringIntoView(...names);
}

/** @param {string} name */
function layOrPutAway(name) {
  if (!laidOut.delete(name)) laidOut.add(name);
  show();
  if (laidOut.has(name)) bringIntoView(name);
}

/** The dialog covers the news and the notices. @param {string} words @param {string} [shape] */
function tell(words, shape = "") {
  const line = find("#spread-news .fault");
  if (!line) return;
  line.dataset.shape = shape;
  say(line, words);
}

/** @param {HTMLElement | undefined} banner */
const wordsOf = (banner) =>
  findAll(".banner-words:not(#last-tap) > *", HTMLElement, banner)
    .map((line) => line.textContent)
    .join(" · ");

document.addEventListener("click", (event) => {
  const toLay = closest(event, "[data-lay]")?.dataset.lay;
  if (toLay) layOrPutAway(toLay);
});

document.addEventListener("outbox:changed", () => {
  const waits = heldUp().findLast((tap) => isMove(tap, "unlock"));
  if (waits) tell(`${find("#waiting")?.firstChild?.textContent} ${waits.label}`, "waits");
});

document.addEventListener("tap:answered", ({ detail: { tap, outcome } }) => {
  if (!isMove(tap, "unlock")) return;
  // A refusal is put here by the dialog itself.
  if (outcome !== "made" && !tap.why) return find("#spread-news .fault")?.removeAttribute("data-shape");
  const banner = find("#set-aside .banner") ?? find("#notices .notice:last-child") ?? find("#news");
  tell(wordsOf(banner), banner?.dataset.shape ?? "waits");
});

show();
document.addEventListener("table:shown", show);
