// The story map: placing its cards, and keeping the author's place when a save brings a new one.

import { closest, find, findAll, need } from "../site/elements.js";

/** What outlasts a new map. */
const kept = { left: 0, top: 0, selected: "none yet", showsAllFindings: false };

/** The policy on styles forbids the attribute, but not this. @param {HTMLElement} element @param {string} numbers */
function setPoint(element, numbers = "") {
  const names = ["--x", "--y", "--width"];
  for (const [place, number] of numbers.split(" ").entries()) element.style.setProperty(names[place], number);
}

const scroller = () => need("#map .map-scroll");

function showFindings() {
  find("#map .map-findings button")?.setAttribute("aria-expanded", String(kept.showsAllFindings));
}

/** Only the map scrolls: on a phone the page must stay at the card that is being written. @param {Element} node */
function bringIntoView(node) {
  const [view, box] = [scroller().getBoundingClientRect(), node.getBoundingClientRect()];
  scroller().scrollBy(
    box.left < view.left || box.right > view.right ? (box.left + box.right - view.left - view.right) / 2 : 0,
    box.top < view.top || box.bottom > view.bottom ? (box.top + box.bottom - view.top - view.bottom) / 2 : 0,
  );
  keepScroll();
}

function keepScroll() {
  Object.assign(kept, { left: scroller().scrollLeft, top: scroller().scrollTop });
}

/** A map from the server has none of this. Drawing one twice does no harm. */
function draw() {
  if (!find("#map")) return;
  for (const sheet of findAll("#map [data-size]")) setPoint(sheet, sheet.dataset.size);
  for (const entry of findAll("#map [data-at]")) setPoint(entry, entry.dataset.at);
  scroller().classList.add("drawn");
  scroller().addEventListener("scroll", keepScroll);
  showFindings();
  scroller().scrollTo(kept.left, kept.top);
  markWhatIsOpen();
}

/** @param {string} address @returns {string} the card or envelope that it names */
function placeAt(address) {
  const query = new URL(address, location.href).searchParams;
  return query.has("envelope") ? `${query.get("envelope")}` : `${query.get("card")} ${query.get("deck") ?? "main"}`;
}

/** The panel is the judge, so a tap that got no answer selects nothing. */
function markWhatIsOpen() {
  const selected = placeAt(find("#bench")?.dataset.address ?? location.href);
  for (const node of findAll("#map .node", HTMLAnchorElement)) {
    if (placeAt(node.href) === selected) node.setAttribute("aria-current", "true");
    else node.removeAttribute("aria-current");
  }
  // An author who has scrolled away from the card in hand is not pulled back by its saving.
  const node = find("#map .node[aria-current]:focus") ?? find("#map .node[aria-current]");
  if (node && selected !== kept.selected) {
    bringIntoView(node);
    kept.selected = selected;
  }
}

document.addEventListener("click", (event) => {
  if (!closest(event, ".map-findings button")) return;
  kept.showsAllFindings = !kept.showsAllFindings;
  showFindings();
});
document.addEventListener("workshop:shown", draw);
draw();
