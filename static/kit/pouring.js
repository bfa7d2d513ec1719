// Words that are too long for one piece run on to copies of it. Nothing is dropped.

import { findAll, need } from "../site/elements.js";
import { lowestLine, overflows, SMALLEST, setType, shrinkToFit, tryOn } from "./fitting.js";

const RUNNING_TYPE = 10;
const EXHIBIT_EDGE = 8; // pixels of padding and border below its last line

/** @param {HTMLElement} element */
export const copyOf = (element) => /** @type {HTMLElement} */ (element.cloneNode(true));

/** The piece alone if it can be made to fit, or else as many as it takes. @param {HTMLElement} piece */
export const fitOrPour = (piece) => (shrinkToFit(piece, SMALLEST) ? [piece] : pour(piece));

/** @param {HTMLElement} piece */
export function pour(piece) {
  tryOn(piece);
  setType(piece, RUNNING_TYPE);
  const waiting = findAll(".words > *", HTMLElement, piece).reverse();
  need(".words", HTMLElement, piece).replaceChildren();
  const leaves = [];
  while (waiting.length) {
    const leaf = copyOf(piece);
    fill(leaf, waiting);
    leaves.push(leaf);
  }
  if (leaves.length > 1) number(leaves);
  return leaves;
}

/** @param {HTMLElement} leaf @param {HTMLElement[]} waiting blocks, the next one last */
function fill(leaf, waiting) {
  tryOn(leaf);
  const words = need(".words", HTMLElement, leaf);
  for (let block = waiting.pop(); block; block = waiting.pop()) {
    words.append(block);
    if (!overflows(leaf)) continue;
    const staysWhole =
      block.dataset.block !== "prose" && block.offsetHeight < need(".space", HTMLElement, leaf).offsetHeight;
    const rest = staysWhole ? undefined : cutBelow(block, lowestLine(leaf) - EXHIBIT_EDGE);
    if (rest) waiting.push(rest);
    else if (words.children.length > 1) waiting.push(words.removeChild(block));
    return;
  }
}

/** Takes off its lines below `limit`, as a block like it, unless those are all. @param {HTMLElement} block @param {number} limit */
function cutBelow(block, limit) {
  const texts = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = /** @type {Text} */ (texts.currentNode);
    const fitting = lettersAbove(text, limit);
    if (fitting === text.length) continue;
    const range = new Range();
    range.selectNodeContents(block);
    range.setStart(text, fitting);
    if (range.toString() === block.textContent) return undefined;
    const rest = /** @type {HTMLElement} */ (block.cloneNode());
    rest.append(range.extractContents());
    return rest;
  }
  return undefined;
}

/** @param {Text} text @param {number} limit */
function lettersAbove(text, limit) {
  const range = new Range();
  range.setStart(text, 0);
  let [fits, tooMany] = [0, text.length + 1];
  while (tooMany - fits > 1) {
    const middle = (fits + tooMany) >> 1;
    range.setEnd(text, middle);
    if (range.getBoundingClientRect().bottom <= limit) fits = middle;
    else tooMany = middle;
  }
  return fits;
}

/** @param {HTMLElement[]} leaves */
function number(leaves) {
  for (const [index, leaf] of leaves.entries()) {
    need(".leaf", HTMLElement, leaf).dataset.leaf = index + 1 < leaves.length ? "more" : "last";
    need(".leaf-count", HTMLElement, leaf).textContent = `${index + 1}/${leaves.length}`;
  }
}
