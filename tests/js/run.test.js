import assert from "node:assert/strict";
import { test } from "node:test";
import { Run } from "../../static/boxes/run.js";

const runThrough = (deck, waiting = []) => new Run({ size: null, numbers: [], stories: {}, ...deck }, waiting);

test("changes that are not saved yet count, in order", () => {
  const waiting = ["+0300", "-0100"];
  const run = runThrough({ numbers: ["0100", "0200"] }, waiting);
  waiting.push("-0300", "+0400");
  assert.deepEqual([...run.listed], ["0200", "0400"]);
});

test("a new card is added", () => {
  assert.deepEqual(runThrough({}).judge("0100"), { name: "added", card: "0100", adds: true });
});

test("a listed card is flagged as a repeat", () => {
  assert.deepEqual(runThrough({ numbers: ["0100"] }).judge("0100"), { name: "repeat", card: "0100", isFlag: true });
});

test("a full deck takes no more", () => {
  const run = runThrough({ size: 2, numbers: ["0100"] }, ["+0200"]);
  assert.deepEqual(run.judge("0300"), { name: "full", card: "0300", isFlag: true });
});

test("a card below the one typed before it is added, but flagged", () => {
  const run = runThrough({ numbers: ["0500", "0900"] });
  run.typed.push("0500");
  assert.deepEqual(run.judge("0400"), { name: "disorder", card: "0400", previous: "0500", isFlag: true, adds: true });
  assert.equal(run.judge("0600").name, "added");
});

test("a new run goes on from the highest card that begins no story", () => {
  const run = runThrough({ numbers: ["0500", "0200", "9000"], stories: { 9000: 1 } });
  assert.equal(run.judge("0400").previous, "0500");
  assert.equal(run.judge("0600").name, "added");
});

test("a story's first card is a repeat only the second time", () => {
  const run = runThrough({ numbers: ["9000"], stories: { 9000: 1 } });
  assert.deepEqual(run.judge("9000"), { name: "first", card: "9000", story: 1 });
  run.typed.push("9000");
  assert.equal(run.judge("9000").name, "repeat");
});

test("forgetting a card drops every flag that involves it", () => {
  const run = runThrough({});
  run.typed.push("0500", "0400");
  run.flags.set("0500", {}).set("0400", { previous: "0500" }).set("0100", {});
  run.forget("0500");
  assert.deepEqual(run.typed, ["0400"]);
  assert.deepEqual([...run.flags.keys()], ["0100"]);
});
