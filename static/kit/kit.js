// Lays the kit out in pages of fixed size. Only a browser knows how much room a text takes in its fonts.

import { find, findAll, need } from "../site/elements.js";
import { cardSheets, cutoutSheets, rowSheets } from "./runs.js";
import { cardSize } from "./sizes.js";

const kit = need("#kit");
const isTwoSided = kit.dataset.layout === "two-sided";

/** @param {string} tag @param {string} className @param {(Node | string)[]} children */
function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

/** @param {HTMLElement | undefined} area @param {string} heading */
function page(area, heading) {
  if (!area) return make("div", "kit-page");
  const head = make("p", "running-head", heading);
  if (kit.dataset.unseen && find(".secret", HTMLElement, area)) head.append(make("span", "veil", kit.dataset.unseen));
  return make("div", "kit-page", head, area);
}

/** @param {HTMLElement} run @param {string} size of a card */
function sheetsOf(run, size) {
  if (run.dataset.run === "cards") return cardSheets(run, size, isTwoSided);
  return run.dataset.run === "cutouts" ? cutoutSheets(run, isTwoSided) : rowSheets(run);
}

/** On two sides every sheet is two pages, even if one is blank: nothing can put fronts and backs out of step. */
function layOut() {
  const size = kit.dataset.size || cardSize(findAll("[data-run=cards] .piece-face"));
  const sheets = findAll("#stock > section").flatMap((run) =>
    sheetsOf(run, size).map(({ front, reverse }, index, all) => {
      const heading = `${kit.dataset.box} · ${run.dataset.name} · ${index + 1}/${all.length}`;
      return isTwoSided ? [page(front, heading), page(reverse, heading)] : [page(front, heading)];
    }),
  );
  need("#sheets").append(...sheets.flat());
  need("#backstage").remove();
  need("#count").textContent = String(sheets.length);
  return sheets.length;
}

/** Some browsers give an SVG no natural size. @param {HTMLImageElement} picture */
const hasLoaded = (picture) =>
  picture.naturalWidth > 0 ||
  picture.decode().then(
    () => true,
    () => false,
  );

/** @param {string} selector */
function report(selector) {
  need("#working").hidden = true;
  need(selector).hidden = false;
}

async function start() {
  const loaded = await Promise.all(findAll("#kit img", HTMLImageElement).map(hasLoaded));
  if (loaded.includes(false)) report("#no-pictures");
  else report(layOut() ? "#desk" : "#no-sheets");
}

need("#print").addEventListener("click", () => window.print());
window.addEventListener("load", start); // by then each picture has come or failed
