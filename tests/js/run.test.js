import assert from "node:assert/strict";
import { test } from "node:test";
import { adding, takingBack } from "../../static/boxes/changes.js";
import { Run } from "../../static/boxes/run.js";

const runThrough = (deck, waiting = []) => new Run({ size: null, numbers: [], stories: {}, ...deck }, waiting);

/** Types each card, or takes back one with a minus, as the page does. Gives the names of the verdicts. */
function type(run, steps) {
  const names = steps.split(" ").flatMap((step) => {
    if (step[0] === "-") {
      run.takeBack(step.slice(1));
      run.waiting.push(takingBack(step.slice(1)));
      return [];
    }
    const verdict = run.enter(step);
    if (verdict.adds) run.waiting.push(adding(step, verdict.previous));
    return verdict.name;
  });
  return names.join(" ");
}

test("changes that are not saved yet count, in order", () => {
  const waiting = ["+0300", "-0100"];
  const run = runThrough({ numbers: ["0100", "0200"] }, waiting);
  waiting.push("-0300", "+0400");
  assert.deepEqual([...run.listed], ["0200", "0400"]);
});

for (const [what, deck, steps, verdicts] of [
  ["a full deck takes no more", { size: 2, numbers: ["0100"] }, "0200 0300", "added full"],
  ["a card may be one that the box does not name", { size: 2, unnamed: 2 }, "0200", "added"],
  ["a run may begin anywhere", { numbers: ["0900"] }, "0100 0200", "added added"],
  ["a stretch may run into another", { numbers: ["0200"] }, "0100 0200 0300", "added repeat added"],
  ["an overlap moves the run on", { numbers: ["0500"] }, "0500 0100", "repeat disorder"],
  ["an overlap hides no slip", { numbers: ["0600"] }, "9500 0600 0700", "added repeat disorder"],
  ["a first card sets no order", { numbers: ["9000"], stories: { 9000: 1 } }, "9000 9000 0100", "first repeat added"],
  ["the last card, typed again, is judged again", {}, "0400 0050 -0050 0060", "added disorder disorder"],
  ["a mend in mid-deck is no alarm", {}, "0100 0300 -0100 0110 0200", "added added added disorder"],
  ["nor is the card after it", { numbers: ["0050"] }, "0100 -0050 9050 0200", "added added added"],
]) {
  test(what, () => assert.equal(type(runThrough(deck), steps), verdicts));
}

for (const settling of ["=0400", "-0400", "-0500"]) {
  test(`a card out of order holds the deck until ${settling}`, () => {
    const run = runThrough({ size: 2 });
    type(run, "0500 0400");
    assert.deepEqual([run.stage, run.doubts], ["held", [{ card: "0400", after: "0500" }]]);
    run.waiting.push(settling);
    assert.deepEqual(run.doubts, []);
  });
}

test("a deck is complete only once the server has it", () => {
  const run = runThrough({ size: 1 }, ["+0100"]);
  assert.equal(run.stage, "typing");
  run.hear({ ...run.deck, numbers: ["0100"] }, run.waiting.splice(0));
  assert.equal(run.stage, "complete");
});

test("the page keeps the doubts that a box does not, and else believes the server", () => {
  const deck = { size: null, numbers: ["0400", "0500"], stories: {} };
  const run = runThrough({});
  run.hear(deck, ["+0500", "+0400<0500"]);
  assert.equal(run.doubts.length, 1);
  run.hear({ ...deck, doubts: [] });
  assert.deepEqual(run.doubts, []);
});

test("Take back never offers a card that another device typed", () => {
  const run = runThrough({ numbers: ["0200"] });
  type(run, "0100 0200");
  assert.equal(run.lastAdded, "0100");
});
