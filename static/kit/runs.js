// From a run of stock to sheets of paper. A sheet has a front, and may have a reverse.

import { find, findAll, need } from "../site/elements.js";
import { tryOn } from "./fitting.js";
import { copyOf, fitOrPour, pour } from "./pouring.js";
import { cutoutSize } from "./sizes.js";

/** @typedef {{ front: HTMLElement, reverse?: HTMLElement }} Sheet */
/** @typedef {{ back: HTMLElement, face: HTMLElement }} Pair */

/** @param {HTMLElement} run @param {string} size @param {boolean} isTwoSided @returns {Sheet[]} */
export function cardSheets(run, size, isTwoSided) {
  const pairs = pairsOf(run, () => size);
  if (isTwoSided) return backToBack(pairs);
  return pack(pairs, "grid cards", ({ back, face }) => [back, face]).map(({ area }) => ({ front: area }));
}

/** @param {HTMLElement} run @param {boolean} isTwoSided @returns {Sheet[]} */
export function cutoutSheets(run, isTwoSided) {
  const pairs = pairsOf(run, cutoutSize);
  return isTwoSided
    ? backToBack(pairs)
    : pack(pairs, "grid", ({ face }) => [face]).map(({ area }) => ({ front: area }));
}

/** @param {HTMLElement} run @returns {Sheet[]} */
export function rowSheets(run) {
  const rows = findAll(":scope > *", HTMLElement, run).flatMap((row) =>
    find(".words", HTMLElement, row) ? pour(row) : [row],
  );
  return pack(rows, "rows", (row) => [row]).map(({ area }) => ({ front: area }));
}

/** A face that runs on has a back for each of its pieces. @param {HTMLElement} run @param {(face: HTMLElement) => string} sizeOf */
function pairsOf(run, sizeOf) {
  return findAll(".pair", HTMLElement, run).flatMap((pair) => {
    const [back, face] = [need(".piece-back", HTMLElement, pair), need(".piece-face", HTMLElement, pair)];
    back.dataset.size = face.dataset.size = sizeOf(face);
    return fitOrPour(face).map((leaf) => ({ back: copyOf(back), face: leaf }));
  });
}

/** The backs come first, so that they are what lies on top. @param {Pair[]} pairs */
function backToBack(pairs) {
  return pack(pairs, "grid", ({ back }) => [back]).map(({ area, held }) => {
    const reverse = newArea("grid mirrored");
    reverse.append(...held.map(({ face }) => face));
    return { front: area, reverse };
  });
}

/** Fills one page after another. @template T @param {T[]} things @param {string} kind @param {(thing: T) => HTMLElement[]} shown */
function pack(things, kind, shown) {
  /** @type {{ area: HTMLElement, held: T[] }[]} */
  const pages = [];
  for (const thing of things) {
    const last = pages.at(-1);
    last?.area.append(...shown(thing));
    if (last && last.area.scrollHeight <= last.area.clientHeight + 2) {
      last.held.push(thing);
    } else {
      const area = newArea(kind);
      area.append(...shown(thing));
      tryOn(area);
      pages.push({ area, held: [thing] });
    }
  }
  return pages;
}

/** @param {string} kind */
const newArea = (kind) => Object.assign(document.createElement("div"), { className: `area ${kind}` });
