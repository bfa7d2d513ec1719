// Starting Pyodide on the files of this release. Its snapshots are a private feature, which is why it is pinned.

import { loadPyodide } from "pyodide";
import createModule from "pyodide/pyodide.asm.mjs";
import lockFile from "pyodide/pyodide-lock.json" with { type: "json" };
import { DATA_FOLDER } from "./changes.js";
import { filesOf } from "./downloads.js";

// Pyodide never gives up if its WebAssembly does not start.
const PATIENCE_MS = 60_000;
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

/** @param {Promise<ArrayBuffer>} [snapshot] Without one it starts bare, and can make one. */
export async function startPyodide(snapshot) {
  const starting = loadPyodide({
    indexURL: RUNTIME_FOLDER,
    lockFileContents: JSON.stringify({ info: lockFile.info, packages: {} }),
    packageBaseUrl: RUNTIME_FOLDER,
    env: { ...ENVIRONMENT },
    _makeSnapshot: !snapshot,
    _loadSnapshot: snapshot,
    async createPyodideModule(settings) {
      const module = await createModule(settings);
      // Pyodide asks for room for the snapshot, but its build does not listen.
      if (settings.INITIAL_MEMORY) module.growMemory(settings.INITIAL_MEMORY);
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
