// A drawing, and its place in the browser's storage. The sheet before is kept, so that no single tap loses work.

import { sheetSize, UPRIGHT } from "./geometry.js";

/** @returns {Sheet} */
export const blankSheet = () => ({ size: sheetSize([1, 1]), pose: UPRIGHT, strokes: [] });

/** @param {Sheet} sheet */
export const isBlank = ({ photo, strokes }) => !photo && !strokes.length;

/** @param {Drawing} drawing @param {Sheet} sheet @returns {Drawing} */
export function replaced(drawing, sheet) {
  return { ...drawing, sheet, previous: isBlank(drawing.sheet) ? drawing.previous : drawing.sheet };
}

/** @param {Drawing} drawing */
export const canBringBack = ({ sheet, previous }) => Boolean(previous) && !sheet.strokes.length;

/** Clears the lines. Where there are none, it brings back the sheet before. @param {Drawing} drawing @returns {Drawing} */
export function clearedOrBroughtBack(drawing) {
  const { about, sheet, previous } = drawing;
  if (sheet.strokes.length) return replaced(drawing, { ...sheet, strokes: [] });
  return previous ? replaced({ about, sheet }, previous) : drawing;
}

/** @param {string} storageKey @param {string} about @returns {Drawing} A new one, unless the stored one is about this. */
export function storedDrawing(storageKey, about) {
  try {
    /** @type {Drawing} */
    const stored = JSON.parse(localStorage.getItem(storageKey) ?? "{}");
    if (stored.about === about && isSheet(stored.sheet) && isSheet(stored.previous ?? stored.sheet)) return stored;
  } catch {
    // Storage is blocked, or holds something else.
  }
  return { about, sheet: blankSheet() };
}

/** @param {Sheet} sheet */
const isSheet = ({ size, pose, strokes }) =>
  [size[0], size[1], pose.zoom, pose.centre[0], pose.centre[1]].every(Number.isFinite) &&
  [0, 1, 2, 3].includes(pose.turns) &&
  strokes.every(({ points }) => points.length && points.every(Array.isArray));
