import assert from "node:assert/strict";
import { test } from "node:test";
import { Edits } from "../../static/workshop/edits.js";

const title = (value, seen = "Old") => ({ field: "card:1:title", seen, value, label: "Title" });
const sent = (edits) => edits.nextBatch().map(({ seen, value }) => [seen, value]);

test("typing on after a lost answer and a reload is no clash with oneself", () => {
  const before = new Edits();
  before.type(title("St"));
  before.nextBatch();
  before.type(title("Steam"));
  const edits = new Edits(JSON.parse(JSON.stringify(before)));
  assert.deepEqual(sent(edits), [["Old", "St"]]);
  edits.answered([{ state: "saved", value: "St" }]);
  assert.deepEqual(sent(edits), [["St", "Steam"]]);
});

test("only the author's choice ends a conflict", () => {
  const edits = new Edits();
  edits.type(title("Mine"));
  edits.nextBatch();
  edits.answered([{ state: "conflict", value: "Theirs" }]);
  edits.type(title("Mine too", "Theirs"));
  assert.deepEqual(sent(edits), []);
  edits.keepMine("card:1:title");
  assert.deepEqual(sent(edits), [["Theirs", "Mine too"]]);
});

test("a half-typed number waits until its field is left", () => {
  const edits = new Edits();
  edits.type({ ...title("04"), isHalfTyped: true });
  assert.deepEqual(sent(edits), []);
  edits.finishTyping();
  assert.deepEqual(sent(edits), [["Old", "04"]]);
});
