// Starting Pyodide on the files of this release. Its snapshots are a private feature, which is why it is pinned.

import { loadPyodide } from "pyodide";
import createModule from "pyodide/pyodide.asm.mjs";
import lockFile from "pyodide/pyodide-lock.json" with { type: "json" };
import { DATA_FOLDER } from "./changes.js";
import { filesOf } from "./downloads.js";

// Pyodide never gives up if its WebAssembly does not start.
const PATIENCE_MS = 60_000;
export const SLICE_BYTES = 4 * 1024 * 1024;
const RUNTIME_FOLDER = `${RELEASE.base}runtime/`;
const ENVIRONMENT = {
  ASYLUM_BASE_PATH: RELEASE.base,
  ASYLUM_DATA: DATA_FOLDER,
  DJANGO_ALLOW_ASYNC_UNSAFE: "yes", // Pyodide's event loop always seems to be running
  DJANGO_SETTINGS_MODULE: "asylum.offline.settings",
};

// Pyodide can only fetch its runtime, and a worker's own requests do not come to the worker.
const fetchFromHost = fetch;
globalThis.fetch = async (address, options) => {
  const name = String(address).split(RUNTIME_FOLDER)[1];
  if (!name) return fetchFromHost(address, options);
  runtime ??= filesOf(RELEASE.archives.runtime);
  return new Response((await runtime).get(name), { headers: { "Content-Type": "application/wasm" } });
};
/** @type {Promise<Files> | undefined} Only while Pyodide starts. */
let runtime;

/** @param {Blob} [snapshot] Without one it starts bare, and can make one. */
export async function startPyodide(snapshot) {
  const [header, memory] = snapshot ? await split(snapshot) : [];
  const starting = loadPyodide({
    indexURL: RUNTIME_FOLDER,
    lockFileContents: JSON.stringify({ info: lockFile.info, packages: {} }),
    packageBaseUrl: RUNTIME_FOLDER,
    env: { ...ENVIRONMENT },
    _makeSnapshot: !snapshot,
    _loadSnapshot: header?.arrayBuffer(),
    async createPyodideModule(settings) {
      const module = await createModule(settings);
      if (memory) await pour(memory, module);
      return module;
    },
  });
  try {
    const [pyodide, ...archives] = await Promise.all([
      inTime(starting),
      filesOf(RELEASE.archives.libraries),
      filesOf(RELEASE.archives.app),
    ]);
    for (const files of archives) lay(files, /** @type {any} */ (pyodide.FS));
    pyodide.runPython("import sys; sys.path[0] = '/app'"); // in place of the working folder
    return pyodide;
  } finally {
    runtime = undefined;
  }
}

/** @param {Blob} snapshot Pyodide gets only the header: it would hold a second copy of the memory for good. */
async function split(snapshot) {
  const [, headerSize] = new Uint32Array(await snapshot.slice(0, 8).arrayBuffer());
  return [snapshot.slice(0, headerSize), snapshot.slice(headerSize)];
}

/** @param {Blob} memory @param {Awaited<ReturnType<typeof createModule>>} module */
async function pour(memory, module) {
  module.growMemory(memory.size);
  for (let start = 0; start < memory.size; start += SLICE_BYTES) {
    module.HEAPU8.set(new Uint8Array(await memory.slice(start, start + SLICE_BYTES).arrayBuffer()), start);
  }
}

/** @param {Files} files @param {FileSystem} system */
function lay(files, system) {
  const folders = new Set([...files.keys()].map((name) => name.slice(0, name.lastIndexOf("/"))));
  for (const folder of folders) system.mkdirTree(`/${folder}`);
  for (const [name, content] of files) system.writeFile(`/${name}`, content, { canOwn: true });
}

/** @template T @param {Promise<T>} promise @returns {Promise<T>} */
function inTime(promise) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("Python did not start.")), PATIENCE_MS);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
