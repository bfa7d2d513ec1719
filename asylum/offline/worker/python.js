// A running Django, as JavaScript sees it. bridge.py is the other side.

import { ChangeWatcher } from "./changes.js";
import { startWarm } from "./snapshot.js";

export class Python {
  static async start() {
    return new Python(await startWarm());
  }

  /** @param {import("pyodide").PyodideAPI} pyodide */
  constructor(pyodide) {
    this.pyodide = pyodide;
    this.bridge = pyodide.pyimport("asylum.offline.bridge");
    this.watcher = new ChangeWatcher(/** @type {any} */ (pyodide.FS));
  }

  /** @param {Files} stored Whatever was not stored is forgotten. */
  open(stored) {
    this.bridge.close_database();
    this.watcher.lay(stored);
    this.bridge.open_database();
  }

  /** @param {Asked} asked @returns {Answer} */
  answer({ head, body }) {
    const bytes = this.pyodide.toPy(body);
    const answer = this.bridge.answer(JSON.stringify(head), bytes);
    try {
      return answer.toJs();
    } finally {
      answer.destroy();
      bytes.destroy();
    }
  }

  takeChanges() {
    return this.watcher.take();
  }

  /** @returns {boolean} */
  isAnyonePlaying() {
    return this.bridge.is_anyone_playing();
  }
}
