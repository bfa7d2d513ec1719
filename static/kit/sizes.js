// Choosing among the sizes in sheets.css.

import { find } from "../site/elements.js";
import { COMFORTABLE, keepsItsLines, shrinkToFit, TALL, tallness } from "./fitting.js";
import { copyOf } from "./pouring.js";

const SHARE_THAT_MUST_FIT = 0.8; // a few long texts run on to further cards, and do not enlarge all the rest

/** @param {HTMLElement} face */
const pictureOn = (face) => find(".words img", HTMLImageElement, face);

/** One size for all the cards, so that they look alike from behind. @param {HTMLElement[]} faces */
export function cardSize(faces) {
  if (!faces.some(pictureOn)) return ["small", "medium"].find((size) => suits(faces, size)) ?? "large";
  // A large card is no taller, so texts may run on from it too, and then it only doubles the paper.
  const size = ["medium", "large"].find((each) => suits(faces, each));
  return size ?? (trialsOf(faces, "medium").every(keepsItsLines) ? "medium" : "large");
}

/** @param {HTMLElement} face of a label, or of a thing in an envelope */
export function cutoutSize(face) {
  const picture = pictureOn(face);
  if (picture && tallness(picture) > TALL) return "page";
  const sizes = picture ? ["medium", "large"] : ["slip", "medium", "large"];
  return sizes.find((size) => suits([face], size)) ?? "page";
}

/** @param {HTMLElement[]} faces @param {string} size */
function trialsOf(faces, size) {
  const trials = faces.map(copyOf);
  for (const trial of trials) trial.dataset.size = size;
  return trials;
}

/** @param {HTMLElement[]} faces @param {string} size */
function suits(faces, size) {
  const trials = trialsOf(faces, size);
  if (!trials.every(keepsItsLines)) return false;
  return trials.filter((trial) => shrinkToFit(trial, COMFORTABLE)).length >= SHARE_THAT_MUST_FIT * trials.length;
}
