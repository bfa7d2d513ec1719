import assert from "node:assert/strict";
import { test } from "node:test";
import { undoable } from "../../static/tables/queue.js";

const [code, hint, undo] = ["code", "hint", "undo"].map((move) => ({ action: `/c/key/${move}/` }));
const pause = { action: "/c/key/pause/", passedOver: true };

const lastUndoable = (taps) => undoable(taps).at(-1);

test("Undo is about the last waiting tap", () => {
  assert.equal(lastUndoable([code, hint]), hint);
});

test("Undo passes over a pause", () => {
  assert.equal(lastUndoable([code, pause]), code);
});

test("a waiting Undo has used up the tap before it", () => {
  assert.equal(lastUndoable([code, hint, undo]), code);
});

test("an Undo of a saved move uses up no later tap", () => {
  assert.equal(lastUndoable([undo, code]), code);
});

test("with no tap left to undo, Undo is about the move that the server names", () => {
  for (const taps of [[], [pause], [code, undo]]) assert.equal(lastUndoable(taps), undefined);
});
