// Django takes many seconds to start from its source. So a device does that once, and keeps Python's memory.

import { tellPages } from "./pages.js";
import { SLICE_BYTES, startPyodide } from "./pyodide.js";
import * as shelf from "./shelf.js";

export const SNAPSHOT = `snapshot-${RELEASE.hash}`;

// A snapshot that is missing or spoilt is made afresh.
export async function startWarm() {
  const snapshot = await (await shelf.find(SNAPSHOT))?.blob();
  try {
    if (snapshot) return await startPyodide(snapshot);
  } catch (error) {
    console.warn("The snapshot did not start.", error);
  }
  const pyodide = await warmUp();
  await keepSnapshot(pyodide).catch((error) => console.warn("No snapshot was kept.", error));
  return pyodide;
}

async function warmUp() {
  await tellPages({ is: "preparing", done: 0, of: 1 });
  const pyodide = await startPyodide();
  pyodide.runPython("from asylum.offline.warming import STEPS");
  const count = pyodide.runPython("len(STEPS)");
  for (let step = 0; step < count; step++) {
    // This is a pause too: a browser stops a worker that is silent for long.
    await tellPages({ is: "preparing", done: step + 1, of: count + 1 });
    pyodide.runPython(`STEPS[${step}]()`);
  }
  return pyodide;
}

/** @param {import("pyodide").PyodideAPI} pyodide */
async function keepSnapshot(pyodide) {
  const snapshot = /** @type {Bytes} */ (pyodide.makeMemorySnapshot());
  let sent = 0;
  // Given whole, it would be copied whole.
  const slices = new ReadableStream({
    pull(stream) {
      if (sent < snapshot.length) stream.enqueue(snapshot.slice(sent, sent + SLICE_BYTES));
      else stream.close();
      sent += SLICE_BYTES;
    },
  });
  await shelf.keep(SNAPSHOT, slices);
}
