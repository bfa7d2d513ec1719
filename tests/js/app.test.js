import assert from "node:assert/strict";
import { test } from "node:test";
import { App } from "../../asylum/offline/worker/app.js";
import { settle } from "./browser.js";

const ask = (method, url = "") => ({ head: { method, url }, body: new Uint8Array() });

const said = ({ answer, outcome }) => `${answer[2]} ${outcome}`;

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
        if (head.failure) return [503, [], head.failure];
        if (head.method === "POST" || head.url === "writes") count++;
        if (head.url === "fatal") throw new Error("Python is dead.");
        return [head.url === "fails" ? 500 : 200, [], [count]];
      },
      takeChanges() {
        store.beforeTaking?.();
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
  for (const method of ["POST", "GET"]) app.serve(ask(method)).then((served) => answers.push(said(served)));
  await settle();
  assert.deepEqual(answers, []);
  finishSaving();
  await settle();
  assert.deepEqual(answers, ["1 changed", "1 unchanged"]);
});

for (const step of ["save", "beforeTaking"]) {
  test(`a move that fails in ${step} is explained and forgotten, and pages can still be read`, async (t) => {
    const { app, store } = counting(t);
    await app.serve(ask("POST"));
    store[step] = () => {
      throw new RangeError("Full.");
    };
    assert.equal(said(await app.serve(ask("POST"))), "refused refused");
    assert.equal(said(await app.serve(ask("GET", "writes"))), "2 refused");
    assert.deepEqual([(await app.serve(ask("GET"))).answer[2], store.starts], [[1], 1]);
  });
}

test("what a request wrote before it failed is never stored", async (t) => {
  const { app, store } = counting(t);
  await app.serve(ask("POST", "fails"));
  assert.deepEqual([store.count, said(await app.serve(ask("POST")))], [0, "1 changed"]);
});

test("after a fatal error Python starts again from what is stored", async (t) => {
  const { app, store } = counting(t);
  await app.serve(ask("POST"));
  assert.equal(said(await app.serve(ask("POST", "fatal"))), "crashed unchanged");
  assert.deepEqual([said(await app.serve(ask("POST"))), store.starts], ["2 changed", 2]);
});

test("after a large file Python starts again, to give its memory back", async (t) => {
  const { app, store } = counting(t);
  await app.serve({ ...ask("POST"), body: new Uint8Array(9_000_000) });
  assert.deepEqual([said(await app.serve(ask("GET"))), store.starts], ["1 unchanged", 2]);
});

test("a rehearsal stores nothing, and play begins from what the older release has stored since", async (t) => {
  const { app, store } = counting(t);
  assert.deepEqual([(await app.rehearse((python) => python.answer(ask("POST"))))[2], store.count], [[1], 0]);
  store.count = 5;
  assert.equal(said(await app.serve(ask("POST"))), "6 changed");
});

test("a store that cannot be read fails that request alone", async (t) => {
  const { app, store } = counting(t);
  t.mock.method(store, "load", () => Promise.reject(new Error("Lost.")), { times: 1 });
  await assert.rejects(app.serve(ask("POST")), /Lost/);
  assert.equal(said(await app.serve(ask("POST"))), "1 changed");
});
