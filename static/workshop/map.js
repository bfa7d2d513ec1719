// The story map: placing its cards, and keeping the author's place when a save brings a new one.

import { closest, find, findAll, need } from "../site/elements.js";

/** What outlasts a swap. */
const kept = { left: 0, top: 0, focus: "", showsAllFindings: false };
/** @type {HTMLElement | undefined} */
let shown;

/** The policy on styles forbids the attribute, but not this. @param {HTMLElement} element @param {string} pair */
function setPoint(element, pair = "") {
  const [x = "0", y = "0"] = pair.split(" ");
  element.style.setProperty("--x", x);
  element.style.setProperty("--y", y);
}

/** @param {HTMLElement} map */
function draw(map) {
  for (const sheet of findAll("[data-size]", HTMLElement, map)) setPoint(sheet, sheet.dataset.size);
  for (const entry of findAll("[data-at]", HTMLElement, map)) setPoint(entry, entry.dataset.at);
  const scroller = need(".map-scroll", HTMLElement, map);
  scroller.classList.add("drawn");
  showFindings(map);
  scroller.scrollTo(kept.left, kept.top);
  scroller.addEventListener("scroll", () => {
    if (scroller.isConnected) Object.assign(kept, { left: scroller.scrollLeft, top: scroller.scrollTop });
  });
  if (document.activeElement === document.body) nodesFor(kept.focus).at(0)?.focus({ preventScroll: true });
}

/** @param {HTMLElement} map */
function showFindings(map) {
  find(".map-findings button", HTMLElement, map)?.setAttribute("aria-expanded", String(kept.showsAllFindings));
}

/** @param {string} address */
const nodesFor = (address) => findAll("#map .node", HTMLAnchorElement).filter((node) => node.href === address);

const selection = () => find("#map .node[aria-current]", HTMLAnchorElement);

/** Only the map scrolls: on a phone the page must stay at the card that is being written. @param {Element | undefined} node */
function bringIntoView(node) {
  if (!node) return;
  const scroller = need("#map .map-scroll");
  const [view, box] = [scroller.getBoundingClientRect(), node.getBoundingClientRect()];
  scroller.scrollBy(
    box.left < view.left || box.right > view.right ? (box.left + box.right - view.left - view.right) / 2 : 0,
    box.top < view.top || box.bottom > view.bottom ? (box.top + box.bottom - view.top - view.bottom) / 2 : 0,
  );
}

let lastSelected = "";

function meetNewMap() {
  const map = find("#map");
  if (!map || map === shown) return;
  const isFirst = !shown;
  shown = map;
  draw(map);
  // An author who has scrolled away from the card in hand is not pulled back by its saving.
  const selected = selection();
  if (isFirst || selected?.href !== lastSelected) bringIntoView(selected ?? find("#map .node"));
  lastSelected = selected?.href ?? "";
}

/** @param {HTMLAnchorElement} link */
function select(link) {
  for (const node of findAll("#map .node[aria-current]")) node.removeAttribute("aria-current");
  const nodes = nodesFor(link.href);
  for (const node of nodes) node.setAttribute("aria-current", "true");
  bringIntoView(nodes.includes(link) ? link : nodes.at(0));
  lastSelected = link.href;
}

document.addEventListener("click", (event) => {
  const link = closest(event, "#map a");
  if (link instanceof HTMLAnchorElement) select(link);
  if (closest(event, ".map-findings button") && shown) {
    kept.showsAllFindings = !kept.showsAllFindings;
    showFindings(shown);
  }
});
document.addEventListener("focusin", (event) => {
  const node = closest(event, "#map .node");
  kept.focus = node instanceof HTMLAnchorElement ? node.href : "";
});
new MutationObserver(meetNewMap).observe(document.body, { childList: true, subtree: true });
meetNewMap();
