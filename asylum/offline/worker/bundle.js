// Prints the worker, with the release that is given as JSON, as one classic script.
// Firefox before 147 has no module service workers.

import { build } from "esbuild";

await build({
  entryPoints: ["worker.js"],
  bundle: true,
  minify: true,
  format: "iife",
  target: "es2022",
  external: ["node:*", "ws"],
  define: { RELEASE: process.argv[2] ?? "", "import.meta.url": "location.href" },
  // By this Pyodide knows a classic worker, and refuses it for want of a dynamic import that we never make.
  banner: { js: "self.importScripts = undefined;" },
  logLevel: "error",
});
