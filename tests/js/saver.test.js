import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Saver } from "../../static/boxes/saver.js";
import { BLOCKED, settle, useStorage, useTimers } from "./browser.js";

const RETRY_MS = 1000;
const DECK = { size: null, numbers: [], stories: {}, refusals: {} };

const saved = () => ({ ok: true, json: async () => DECK });

/** A saver whose server answers by each of `answers` in turn, and then saves whatever comes. */
function open(t, answers = []) {
  const seen = { batches: [], decks: [], troubles: [] };
  t.mock.method(globalThis, "fetch", async (_url, { body }) => {
    seen.batches.push(body.get("changes"));
    return (answers.shift() ?? saved)();
  });
  const saver = new Saver({
    url: "/backs/",
    csrfToken: "token",
    onSaved: (deck) => seen.decks.push(deck),
    onFailed: () => seen.troubles.push(saver.trouble),
  });
  return { saver, ...seen };
}

beforeEach(() => {
  useStorage();
});

test("changes made during a save go together in the next", async (t) => {
  const { saver, batches, decks } = open(t);
  for (const change of ["+0100", "+0200", "-0100"]) saver.add(change);
  await settle();
  assert.deepEqual(batches, ["+0100", "+0200 -0100"]);
  assert.deepEqual(decks, [DECK, DECK]);
  assert.deepEqual(saver.waiting, []);
});

for (const [what, answer, trouble] of [
  ["no answer", () => Promise.reject(new Error("The network is down.")), "away"],
  ["a server error", () => ({ ok: false, status: 502 }), "away"],
  ["a redirect to the login page", () => ({ ok: false, status: 0 }), "refused"],
]) {
  test(`${what} counts as ${trouble}, and the batch is sent again`, async (t) => {
    const pass = useTimers(t);
    const { saver, batches, troubles } = open(t, [answer]);
    saver.add("+0100");
    await pass(RETRY_MS);
    assert.deepEqual(troubles, [trouble]);
    assert.deepEqual(batches, ["+0100", "+0100"]);
    assert.equal(saver.trouble, undefined);
  });
}

test("the next page takes over the unsaved changes, and no others", async (t) => {
  const { saver } = open(t, [saved, () => new Promise(() => {})]);
  saver.add("+0100");
  for (const change of ["+0050<0100", "=0050"]) saver.add(change);
  await settle();
  assert.deepEqual(open(t).saver.waiting, ["+0050<0100", "=0050"]);
});

test("changes are saved where storage is blocked", async (t) => {
  useStorage(BLOCKED);
  const { saver, batches } = open(t);
  saver.add("+0100");
  await settle();
  assert.deepEqual(batches, ["+0100"]);
});
