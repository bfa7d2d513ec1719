// Making a piece's words fit it, within what can still be read.

import { find, findAll, need } from "../site/elements.js";

// In points. Type that is smaller than COMFORTABLE is used only to save a further card.
const TYPE_SIZES = [12, 11, 10.5, 10, 9.5, 9, 8.5];
export const COMFORTABLE = 9.5;
export const SMALLEST = 8.5;
const SMALLEST_EXHIBIT = 6.5;
const TITLE_PIXELS = 44;
const POINTS_IN_A_PIXEL = 0.75;
// A picture may hold a puzzle, so it gives up little of its size to the text.
const PICTURE_SHARES = [1, 0.8];
// Things in envelopes may be laid over one another, so their pictures keep one size on any piece. In pixels.
const TO_SCALE = { width: 290, height: 310 };
export const TALL = 1.5; // a picture that is taller than this has a page to itself

/** Puts it where it can be measured unseen. @param {HTMLElement} element */
export const tryOn = (element) => need("#fitting").replaceChildren(element);

/** @param {HTMLElement} piece */
export const lowestLine = (piece) => need(".space", HTMLElement, piece).getBoundingClientRect().bottom;

/** @param {HTMLElement} piece */
export const overflows = (piece) =>
  need(".words", HTMLElement, piece).getBoundingClientRect().bottom > lowestLine(piece);

/** Sets the largest type at which all of it fits. @param {HTMLElement} piece @param {number} least */
export function shrinkToFit(piece, least) {
  tryOn(piece);
  const shares = find(".words img", HTMLElement, piece) ? PICTURE_SHARES : [1];
  return shares.some((share) =>
    TYPE_SIZES.filter((size) => size >= least).some((size) => {
      setType(piece, size, share);
      return !overflows(piece);
    }),
  );
}

/** @param {HTMLElement} piece @param {number} size @param {number} pictureShare */
export function setType(piece, size, pictureShare = 1) {
  piece.style.setProperty("--type", `${size}pt`);
  const picture = find(".words img", HTMLImageElement, piece);
  if (picture) piece.style.setProperty("--picture", `${pictureHeight(piece, picture, pictureShare)}px`);
  const exhibits = findAll("[data-block=exhibit]", HTMLElement, piece);
  const wanted = Math.min(size * 0.9, sizeWithoutWrapping(exhibits));
  piece.style.setProperty("--exhibit", `${Math.max(wanted, SMALLEST_EXHIBIT)}pt`);
}

/** Whether each exhibit keeps its lines, which may be a puzzle's rows. @param {HTMLElement} piece */
export function keepsItsLines(piece) {
  tryOn(piece);
  return sizeWithoutWrapping(findAll("[data-block=exhibit]", HTMLElement, piece)) >= SMALLEST_EXHIBIT;
}

/** From its attributes, since an SVG need have no natural size. @param {HTMLElement} picture */
export const tallness = (picture) => Number(picture.getAttribute("height")) / Number(picture.getAttribute("width"));

/** @param {HTMLElement} piece @param {HTMLImageElement} picture @param {number} share */
function pictureHeight(piece, picture, share) {
  if (!("toScale" in piece.dataset)) return fullHeight(piece, picture) * share;
  if (tallness(picture) > TALL) return fullHeight(piece, picture);
  return Math.min(TO_SCALE.width * tallness(picture), TO_SCALE.height);
}

/** As large as it can be below a title of one line. @param {HTMLElement} piece @param {HTMLImageElement} picture */
function fullHeight(piece, picture) {
  const { width, height } = need(".space", HTMLElement, piece).getBoundingClientRect();
  return Math.min(width * tallness(picture), height - TITLE_PIXELS);
}

/** @param {HTMLElement[]} exhibits all on one piece */
function sizeWithoutWrapping(exhibits) {
  if (!exhibits.length) return Infinity;
  const style = getComputedStyle(exhibits[0]);
  const room = exhibits[0].clientWidth - 2 * parseFloat(style.paddingLeft) - 1;
  const size = parseFloat(style.fontSize) * POINTS_IN_A_PIXEL;
  for (const exhibit of exhibits) exhibit.style.whiteSpace = "pre";
  const widest = Math.max(...exhibits.map(textWidth));
  for (const exhibit of exhibits) exhibit.style.whiteSpace = "";
  return (size * room) / widest;
}

/** @param {HTMLElement} element */
function textWidth(element) {
  const range = new Range();
  range.selectNodeContents(element);
  return range.getBoundingClientRect().width;
}
