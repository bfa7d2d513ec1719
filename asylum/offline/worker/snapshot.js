// Django takes many seconds to start from its source. So a device does that once, and keeps Python's memory.

import { startPyodide } from "./pyodide.js";
import * as shelf from "./shelf.js";

export const SNAPSHOT = `snapshot-${RELEASE.hash}`;

/** @param {(done: number, of: number) => void} report */
export async function makeSnapshot(report) {
  if (await shelf.find(SNAPSHOT)) return;
  report(0, 1);
  const pyodide = await startPyodide();
  pyodide.runPython("from asylum.offline.warming import STEPS");
  const count = pyodide.runPython("len(STEPS)");
  for (let step = 0; step < count; step++) {
    report(step + 1, count + 1);
    // A browser stops a worker that is silent for long.
    await new Promise((resolve) => setTimeout(resolve, 10));
    pyodide.runPython(`STEPS[${step}]()`);
  }
  try {
    const snapshot = /** @type {Bytes} */ (pyodide.makeMemorySnapshot());
    await shelf.keep(SNAPSHOT, snapshot);
    release(snapshot.buffer);
  } catch (error) {
    console.warn("There is no snapshot, so every start will be slow.", error);
  }
}

export async function startFromSnapshot() {
  const snapshot = (await shelf.find(SNAPSHOT))?.arrayBuffer();
  try {
    if (snapshot) return await startPyodide(snapshot);
  } catch (error) {
    console.warn("The snapshot did not start.", error);
  } finally {
    snapshot?.then(release, () => {});
  }
  return startPyodide();
}

/** @param {ArrayBuffer} snapshot It is as large as Python, and Pyodide would hold on to it for good. */
const release = (snapshot) => structuredClone(snapshot, { transfer: [snapshot] }).transfer?.(0);
