import assert from "node:assert/strict";
import { test } from "node:test";
import { App } from "../../asylum/offline/worker/app.js";
import { settle } from "./browser.js";

const ask = (method, url = "") => ({ head: { method, url }, body: new Uint8Array() });

/** An app whose whole state is a count, which each POST raises. */
function counting(t) {
  for (const level of ["warn", "error"]) t.mock.method(console, level, () => {});
  const store = {
    count: 0,
    starts: 0,
    load: async () => store.count,
    save: async ([count]) => Object.assign(store, { count }),
  };
  const startPython = async () => {
    store.starts++;
    let [count, taken] = [0, 0];
    return {
      open(stored) {
        count = taken = stored;
      },
      answer({ head }) {
        if (head.failure) return head.failure;
        if (head.method === "POST" || head.url === "writes") count++;
        if (head.url === "fatal") throw new Error("Python is dead.");
        return count;
      },
      takeChanges() {
        const changes = count === taken ? [] : [count];
        taken = count;
        return changes;
      },
    };
  };
  return { app: new App(startPython, store), store };
}

test("a move is answered only once it is stored, and the next request waits for that", async (t) => {
  const { app, store } = counting(t);
  let finishSaving;
  store.save = () => new Promise((resolve) => (finishSaving = resolve));
  const answers = [];
  for (const method of ["POST", "GET"]) app.serve(ask(method)).then((served) => answers.push(served));
  await settle();
  assert.deepEqual(answers, []);
  finishSaving();
  await settle();
  assert.deepEqual(answers, [
    { answer: 1, outcome: "changed" },
    { answer: 1, outcome: "unchanged" },
  ]);
});

test("a move that the store refuses is explained and forgotten, and pages can still be read", async (t) => {
  const { app, store } = counting(t);
  await app.serve(ask("POST"));
  store.save = () => Promise.reject(new Error("Full."));
  assert.deepEqual(await app.serve(ask("POST")), { answer: "refused", outcome: "refused" });
  assert.equal((await app.serve(ask("GET", "writes"))).answer, 2);
  assert.deepEqual([(await app.serve(ask("GET"))).answer, store.starts], [1, 1]);
});

test("after a fatal error Python starts again from what is stored", async (t) => {
  const { app, store } = counting(t);
  await app.serve(ask("POST"));
  assert.equal((await app.serve(ask("POST", "fatal"))).answer, "crashed");
  assert.deepEqual([(await app.serve(ask("POST"))).answer, store.starts], [2, 2]);
});

test("a rehearsal stores nothing, and play begins from what the older release has stored since", async (t) => {
  const { app, store } = counting(t);
  assert.deepEqual([await app.rehearse(ask("POST")), store.count], [1, 0]);
  store.count = 5;
  assert.equal((await app.serve(ask("POST"))).answer, 6);
});

test("a store that cannot be read fails that request alone", async (t) => {
  const { app, store } = counting(t);
  t.mock.method(store, "load", () => Promise.reject(new Error("Lost.")), { times: 1 });
  await assert.rejects(app.serve(ask("POST")), /Lost/);
  assert.equal((await app.serve(ask("POST"))).answer, 1);
});
