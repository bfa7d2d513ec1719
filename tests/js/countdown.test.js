import assert from "node:assert/strict";
import { test } from "node:test";
import { read, soundFor, withWaitingTaps } from "../../static/irongate/countdown.js";

const running = { startsAt: 100_000, leadIn: 3, limit: 30 };
const stopped = { ...running, startsAt: NaN };
const tap = (move, at = 0) => ({ action: `/g/key/${move}/`, at });

for (const [elapsed, stage, seconds, left] of [
  [-3, "lead-in", 3, 30],
  [-0.5, "lead-in", 1, 30],
  [0, "running", 30, 30],
  [24.5, "running", 6, 5.5],
  [25, "ending", 5, 5],
  [29.5, "ending", 1, 0.5],
  [30, "up", 0, 0],
  [33.5, "up", 0, 0],
  [34, "off", 0, 0],
]) {
  test(`${elapsed} s from its start, the timer is ${stage} and shows ${seconds}`, () => {
    assert.deepEqual(read(running, running.startsAt + elapsed * 1000), { stage, seconds, left });
  });
}

test("a device whose clock lags shows no more than the lead-in", () => {
  assert.equal(read(running, running.startsAt - 3200).seconds, 3);
});

test("a timer that was never started is off", () => {
  assert.equal(read(stopped, 100_000).stage, "off");
});

test("a waiting tap starts the timer from when it was made, by the server's clock", () => {
  for (const move of ["timer", "perform"]) {
    assert.equal(withWaitingTaps(stopped, [tap(move, 50_000)], 700).startsAt, 53_700);
  }
});

test("a waiting tap that ends the performance stops the timer", () => {
  for (const move of ["stop-timer", "guessed", "gate", "done"]) {
    assert.deepEqual(withWaitingTaps(running, [tap(move)], 0), stopped);
  }
});

test("the last waiting tap that is about the timer decides", () => {
  assert.deepEqual(withWaitingTaps(running, [tap("timer"), tap("stop-timer"), tap("roll")], 0), stopped);
  assert.deepEqual(withWaitingTaps(running, [tap("roll")], 0), running);
});

test("the lead-in and the last seconds are counted aloud, and a buzzer ends them", () => {
  assert.equal(soundFor("lead-in", "off"), "count");
  assert.equal(soundFor("ending", "running"), "count");
  assert.equal(soundFor("up", "ending"), "buzzer");
  assert.equal(soundFor("off", "up"), null);
});

test("go sounds only at the end of the lead-in", () => {
  assert.equal(soundFor("running", "lead-in"), "go");
  assert.equal(soundFor("running", "running"), null);
  assert.equal(soundFor("running", undefined), null);
});
