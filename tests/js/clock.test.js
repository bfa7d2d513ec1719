import assert from "node:assert/strict";
import { test } from "node:test";
import { inMinutes, secondsNow } from "../../static/campaigns/clock-time.js";

const shownAt = 1_000_000;

test("a running clock adds the time since it was shown", () => {
  assert.equal(secondsNow(60, { isRunning: true, shownAt, now: shownAt + 5000 }), 65);
});

test("parts of a second add up before they are dropped", () => {
  assert.equal(secondsNow(59.6, { isRunning: true, shownAt, now: shownAt + 300 }), 59);
  assert.equal(secondsNow(59.6, { isRunning: true, shownAt, now: shownAt + 500 }), 60);
});

test("a paused clock stands still", () => {
  assert.equal(secondsNow(60.9, { isRunning: false, shownAt, now: shownAt + 5000 }), 60);
});

test("a clock never reads less than it was shown with", () => {
  assert.equal(secondsNow(60, { isRunning: true, shownAt, now: shownAt - 5000 }), 60);
});

test("a time is minutes and two digits of seconds, even past the hour", () => {
  assert.deepEqual([0, 9, 59, 60, 3600, 6005].map(inMinutes), ["0:00", "0:09", "0:59", "1:00", "60:00", "100:05"]);
});
