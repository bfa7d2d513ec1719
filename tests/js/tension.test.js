import assert from "node:assert/strict";
import { test } from "node:test";
import { tensionAt } from "../../static/campaigns/atmosphere/tension.js";

test("tension rises all the way to the hour", () => {
  assert.deepEqual([tensionAt(-240), tensionAt(0), tensionAt(3600)], [0, 0, 1]);
  for (let minute = 1; minute <= 60; minute++) assert.ok(tensionAt(minute * 60) > tensionAt(minute * 60 - 60));
});

test("no second stands out, and a clock left running all night sounds calm", () => {
  for (let second = 0; second < 4 * 3600; second++) {
    assert.ok(Math.abs(tensionAt(second + 1) - tensionAt(second)) < 0.001);
  }
  assert.equal(tensionAt(12 * 3600), 0.25);
});
