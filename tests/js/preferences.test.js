import assert from "node:assert/strict";
import { test } from "node:test";
import { isOn, setOn } from "../../static/site/preferences.js";
import { BLOCKED, useStorage } from "./browser.js";

test("a choice is stored only while it is on", () => {
  const stored = useStorage();
  setOn("sound", true);
  assert.deepEqual([isOn("sound"), stored.size], [true, 1]);
  setOn("sound", false);
  assert.deepEqual([isOn("sound"), stored.size], [false, 0]);
});

test("where storage is blocked, a choice starts off and lasts as long as the page", () => {
  useStorage(BLOCKED);
  assert.equal(isOn("clock-hidden"), false);
  setOn("clock-hidden", true);
  assert.equal(isOn("clock-hidden"), true);
});
