import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Queue, storedTaps } from "../../static/tables/queue.js";
import { BLOCKED, FULL, settle, useStorage, useTimers } from "./browser.js";

const KEY = "outbox:/c/key/";
const RETRY_MS = 1500;

const tap = (id) => ({ id, action: "/c/key/code/" });
const ids = (taps) => taps.map(({ id }) => id);
const never = () => new Promise(() => {});

/** A queue whose server gives `answers` in turn, and then 200. Each is a status, or a function that gives one. */
function open(answers = [], overrides = {}) {
  const seen = { requests: [], contacts: [], outcomes: [], changes: [] };
  const server = {
    hasToken: () => true,
    renewToken: async () => seen.requests.push("token"),
    async send({ id }) {
      seen.requests.push(id);
      const answer = answers.shift() ?? 200;
      return typeof answer === "function" ? answer() : answer;
    },
    ...overrides,
  };
  const queue = new Queue(KEY, server, {
    changed: () => seen.changes.push(ids(queue.waiting)),
    tried: (contact) => seen.contacts.push(contact),
    answered: ({ id }, outcome) => seen.outcomes.push([id, outcome]),
  });
  return { queue, ...seen };
}

beforeEach(() => {
  useStorage();
});

test("taps go one at a time, in the order they were made", async () => {
  let answerFirst;
  const { queue, requests } = open([() => new Promise((resolve) => (answerFirst = resolve))]);
  for (const id of ["a", "b", "c"]) queue.add(tap(id));
  await queue.flush();
  await settle();
  assert.deepEqual(requests, ["a"]);
  answerFirst(200);
  await settle();
  assert.deepEqual(requests, ["a", "b", "c"]);
});

test("a tap is stored until it is answered, and leaves nothing behind", async () => {
  const stored = useStorage();
  const { queue, changes } = open();
  const sent = queue.add(tap("a"));
  assert.deepEqual(JSON.parse(stored.get(KEY)), [tap("a")]);
  await sent;
  assert.equal(stored.size, 0);
  assert.deepEqual(changes, [["a"], []]);
});

test("the next page sends what the last one left waiting", async () => {
  open([never]).queue.add(tap("a"));
  const { queue, outcomes } = open();
  await queue.flush();
  assert.deepEqual(outcomes, [["a", "made"]]);
});

test("a tap that another tab adds during a request is kept", async () => {
  const { queue, requests } = open();
  const sent = queue.add(tap("a"));
  open([never]).queue.add(tap("b"));
  await sent;
  assert.deepEqual(requests, ["a", "b"]);
});

for (const [status, outcome] of [
  [200, "made"],
  [409, "stale"],
  [422, "refused"],
  [400, "failed"],
  [500, "failed"],
]) {
  test(`a tap answered with ${status} is ${outcome}, and holds up no other`, async () => {
    const { queue, outcomes } = open([status]);
    await Promise.all([queue.add(tap("a")), queue.add(tap("b"))]);
    assert.deepEqual(outcomes, [
      ["a", outcome],
      ["b", "made"],
    ]);
  });
}

test("a tap with a why is kept for the next page, and sent only once that is taken off", async () => {
  await open().queue.add({ ...tap("a"), why: "The game had moved on" });
  const { queue, requests } = open();
  await queue.add(tap("b"));
  assert.deepEqual([requests, ids(queue.taps)], [["b"], ["a"]]);
  await queue.add(tap("a"));
  assert.deepEqual([requests, queue.taps], [["b", "a"], []]);
});

test("a tap that two tabs set aside is kept once, in its place", async () => {
  const { queue } = open();
  for (const id of ["a", "b", "a"]) await queue.add({ ...tap(id), why: "No" });
  assert.deepEqual(ids(queue.taps), ["a", "b"]);
  queue.drop(tap("a"));
  assert.deepEqual(ids(queue.taps), ["b"]);
});

test("a 404 says that the table is gone, and its tap is kept to be named", async () => {
  const { queue, contacts } = open([404]);
  await queue.add(tap("a"));
  assert.deepEqual(contacts, [{ reached: true, gone: true }]);
  assert.deepEqual([ids(storedTaps(KEY)), queue.waiting], [["a"], []]);
});

const networkError = () => Promise.reject(new Error("The network is down."));

for (const answer of [networkError, 0, 408, 429, 502, 503, 504]) {
  test(`after ${answer.name ?? answer}, the same tap is tried again ahead of the rest`, async (t) => {
    const pass = useTimers(t);
    const { queue, requests, contacts, outcomes } = open([answer]);
    queue.add(tap("a"));
    queue.add(tap("b"));
    await pass(RETRY_MS - 1);
    assert.deepEqual(contacts, [{ reached: false, gone: false }]);
    assert.deepEqual(outcomes, []);
    await pass(1);
    assert.deepEqual(requests, ["a", "a", "b"]);
  });
}

test("a flush tries at once, and puts off the retry that was due", async (t) => {
  const pass = useTimers(t);
  const { queue, requests } = open([0, 0]);
  await queue.add(tap("a"));
  await pass(RETRY_MS - 1);
  await queue.flush();
  await pass(1);
  assert.deepEqual(requests, ["a", "a"]);
});

test("a missing token is fetched first", async () => {
  const { queue, requests } = open([], { hasToken: () => false });
  await queue.add(tap("a"));
  assert.deepEqual(requests, ["token", "a"]);
});

test("a 403 renews the token and sends the tap again", async () => {
  const { queue, requests, outcomes } = open([403]);
  await queue.add(tap("a"));
  assert.deepEqual(requests, ["a", "token", "a"]);
  assert.deepEqual(outcomes, [["a", "made"]]);
});

test("a second 403 fails the tap", async () => {
  const { queue, outcomes } = open([403, 403]);
  await queue.add(tap("a"));
  assert.deepEqual(outcomes, [["a", "failed"]]);
});

test("a tap waits on while its token cannot be renewed", async (t) => {
  useTimers(t);
  const { queue } = open([403], { renewToken: networkError });
  await queue.add(tap("a"));
  assert.deepEqual(ids(queue.waiting), ["a"]);
});

for (const [state, storage] of Object.entries({ blocked: BLOCKED, full: FULL })) {
  test(`where storage is ${state}, taps wait in the page`, async () => {
    useStorage(storage);
    const { queue, requests, changes } = open();
    await Promise.all([queue.add(tap("a")), queue.add(tap("b"))]);
    assert.deepEqual(requests, ["a", "b"]);
    assert.deepEqual(changes, [["a"], ["a", "b"], ["b"], []]);
  });
}

for (const corrupt of ["", "[{", "null", "7", '"words"', "{}", "[null, 7, {}]"]) {
  test(`storage that holds '${corrupt}' counts as empty`, async () => {
    useStorage().set(KEY, corrupt);
    const { queue, requests } = open();
    assert.deepEqual(queue.waiting, []);
    await queue.add(tap("a"));
    assert.deepEqual(requests, ["a"]);
  });
}
