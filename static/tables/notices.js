// Notices stay until they have had their chance to be read. Those about taps that waited are read one by one.

import { closest, find, findAll, need } from "../site/elements.js";

const READING_MS = 6000;
const LATE_MS = 3000;

const notices = need("#notices");

/** @param {Tap} tap */
export const isLate = (tap) => Date.now() - tap.at > LATE_MS;
export const unreadNotice = () => find("#notices .notice:not([data-at])");

/** @param {Element} notice */
const isPassing = (notice) => !notice.querySelector(".late-tap");

/** @param {(notice: Element) => boolean} isOver */
function clear(isOver = () => true) {
  for (const notice of notices.querySelectorAll(".notice")) {
    if (isOver(notice)) notice.remove();
  }
}

for (const notice of findAll("#notices > *")) notice.dataset.at = String(Date.now());

/** @param {HTMLElement} notice @param {string | false} [label] of the tap that it is about */
function sign(notice, label) {
  notice.dataset.at = String(Date.now());
  if (!label) return;
  const which = Object.assign(document.createElement("p"), { className: "late-tap", textContent: label });
  notice.querySelector(".banner-words")?.prepend(which);
}

// Shows a notice that the page holds ready in a <template>.
/** @param {string} templateId @param {string} [label] */
export function tell(templateId, label) {
  if (!label) clear(isPassing);
  notices.append(need(`#${templateId}`, HTMLTemplateElement).content.cloneNode(true));
  const notice = need("#notices > :last-child");
  sign(notice, label);
  return notice;
}

document.addEventListener("tap:answered", ({ detail: { tap, outcome } }) => {
  if (outcome === "failed" && !tap.why) tell("failed-tap", tap.label);
  const fromServer = unreadNotice();
  if (fromServer) sign(fromServer, isLate(tap) && tap.label);
});

// A notice lies over the verdict, which another device's move may have changed.
document.addEventListener("table:shown", ({ detail }) => {
  if (!detail.changed) return;
  for (const notice of findAll("#notices [data-at]:not(:has(.late-tap))")) {
    setTimeout(() => notice.remove(), Number(notice.dataset.at) + READING_MS - Date.now());
  }
});

document.addEventListener("tap:made", () => clear((notice) => isPassing(notice) || !notice.nextElementSibling));
document.addEventListener("input", () => clear(isPassing));
document.addEventListener("keydown", (event) => event.key === "Escape" && clear());
notices.addEventListener("click", (event) => closest(event, "button") || closest(event, ".notice")?.remove());
