import assert from "node:assert/strict";
import { test } from "node:test";
import { blankSheet, canBringBack, clearedOrBroughtBack, replaced, storedDrawing } from "../../static/pad/drawing.js";
import { BLOCKED, useStorage } from "./browser.js";

const LINE = { colour: "red", width: 5, points: [[1, 2]] };
const MAP = { ...blankSheet(), photo: "map", strokes: [LINE] };
const LETTER = { ...blankSheet(), photo: "letter" };
const DRAWN = { about: "1", sheet: MAP };
const NEW = { about: "1", sheet: blankSheet() };

test("clearing leaves the photo, and the lines can be brought back", () => {
  const cleared = clearedOrBroughtBack(DRAWN);
  assert.deepEqual([cleared.sheet.photo, cleared.sheet.strokes, canBringBack(cleared)], ["map", [], true]);
  const back = clearedOrBroughtBack(cleared);
  assert.deepEqual([back.sheet, canBringBack(back)], [MAP, false]);
});

test("bringing back a replaced sheet keeps the photo that replaced it", () => {
  const back = clearedOrBroughtBack(replaced(DRAWN, LETTER));
  assert.deepEqual([back.sheet, back.previous], [MAP, LETTER]);
});

test("blank paper never takes the place of the sheet that can be brought back", () => {
  const blank = replaced(replaced(DRAWN, blankSheet()), blankSheet());
  assert.deepEqual(replaced(blank, LETTER).previous, MAP);
});

test("a new drawing has nothing to clear or to bring back", () => {
  assert.deepEqual([clearedOrBroughtBack(NEW), canBringBack(NEW)], [NEW, false]);
});

test("a stored drawing comes back only for what it is about", () => {
  useStorage().set("key", JSON.stringify(DRAWN));
  assert.deepEqual(storedDrawing("key", "1"), DRAWN);
  assert.deepEqual(storedDrawing("key", "2"), { ...NEW, about: "2" });
});

test("damaged or blocked storage gives blank paper", () => {
  const damaged = [null, { about: "1" }, { ...DRAWN, previous: {} }, { ...DRAWN, sheet: { ...MAP, strokes: [{}] } }];
  for (const text of ["{", ...damaged.map((each) => JSON.stringify(each))]) {
    useStorage().set("key", text);
    assert.deepEqual(storedDrawing("key", "1"), NEW);
  }
  useStorage(BLOCKED);
  assert.deepEqual(storedDrawing("key", "1"), NEW);
});
