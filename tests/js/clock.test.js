import assert from "node:assert/strict";
import { test } from "node:test";
import { inMinutes, secondsNow, withWaitingTaps } from "../../static/campaigns/clock-time.js";

const at = 1_000_000;
const running = (seconds) => ({ status: "running", seconds, at });
const paused = (seconds) => ({ status: "paused", seconds, at });

/** A tap made so many seconds after the fragment. */
const tap = (move, seconds, fields = "") => ({
  action: `/c/key/${move}/`,
  at: at + seconds * 1000,
  fields,
  passedOver: ["pause", "resume"].includes(move),
});

/** The clock's status and reading, 100 seconds after the fragment. */
function later(saved, taps, serverAhead = 0) {
  const clock = withWaitingTaps(saved, taps, serverAhead);
  return [clock.status, secondsNow(clock, at + 100_000)];
}

test("a running clock adds the time since it was shown", () => {
  assert.equal(secondsNow(running(60), at + 5000), 65);
});

test("parts of a second add up before they are dropped", () => {
  assert.equal(secondsNow(running(59.6), at + 300), 59);
  assert.equal(secondsNow(running(59.6), at + 500), 60);
});

test("a paused clock stands still", () => {
  assert.equal(secondsNow(paused(60.9), at + 5000), 60);
});

test("a clock never reads less than it was shown with", () => {
  assert.equal(secondsNow(running(60), at - 5000), 60);
});

test("a waiting Pause stops the clock, and Resume runs it on", () => {
  assert.deepEqual(later(running(60), [tap("pause", 10)]), ["paused", 70]);
  assert.deepEqual(later(running(60), [tap("pause", 10), tap("resume", 40)]), ["running", 130]);
});

test("of other taps, only one that says so ends a pause", () => {
  assert.deepEqual(later(paused(60), [tap("error", 10), tap("hint", 40, "level=1&resume=yes")]), ["running", 120]);
});

test("a waiting End stops the clock for good, unless it is undone", () => {
  assert.deepEqual(later(running(60), [tap("end", 10), tap("resume", 20)]), ["finished", 70]);
  assert.deepEqual(later(running(60), [tap("end", 10), tap("undo", 20)]), ["running", 160]);
});

test("a tap that is older than the fragment counts from the tap", () => {
  assert.deepEqual(later(running(60), [tap("pause", -20)]), ["paused", 40]);
  assert.deepEqual(later(paused(60), [tap("resume", -20)]), ["running", 180]);
});

test("a tap that the fragment already shows is not counted again", () => {
  assert.deepEqual(later(paused(60), [tap("pause", -20)]), ["paused", 60]);
  assert.deepEqual(later(running(60), [tap("resume", -20)]), ["running", 160]);
});

test("a tap's time is put on the server's clock", () => {
  assert.deepEqual(later(running(60), [tap("pause", -290)], 300_000), ["paused", 70]);
});

test("a time is minutes and two digits of seconds, even past the hour", () => {
  assert.deepEqual([0, 9, 59, 60, 3600, 6005].map(inMinutes), ["0:00", "0:09", "0:59", "1:00", "60:00", "100:05"]);
});
