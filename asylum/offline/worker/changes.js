// The kept files in Python's data folder, and which of their chunks it has written since they were stored.
// So a move costs the same whatever the size of the database.

// Both are a stored format: see store.js. kept_files.py has the same names.
export const KEPT_FILES = ["asylum.sqlite3", "replaced.sqlite3", "cookies.json"];
export const CHUNK_BYTES = 16 * 1024;

export const DATA_FOLDER = "/data";

export class ChangeWatcher {
  /** @type {Map<string, { node: FileNode | null, size: number, written: Set<number> }>} Each file as it is stored. */
  #stored = new Map();

  /** @param {FileSystem} system */
  constructor(system) {
    this.system = system;
    const write = system.write;
    system.write = (stream, from, offset, length, at, ...rest) => {
      this.#noteWrite(stream.node, at ?? stream.position, length);
      return write(stream, from, offset, length, at, ...rest);
    };
  }

  /** @param {Files} stored They take the place of whatever Python has now. */
  lay(stored) {
    for (const name of KEPT_FILES) {
      if (this.#nodeOf(name)) this.system.unlink(`${DATA_FOLDER}/${name}`);
      const content = stored.get(name);
      if (content) this.system.writeFile(`${DATA_FOLDER}/${name}`, content, { canOwn: true });
      this.#markAsStored(name);
    }
  }

  /** @returns {Change[]} Store them, or else `lay` the stored files again. */
  take() {
    const changes = [];
    for (const [name, stored] of this.#stored) {
      const node = this.#nodeOf(name);
      const size = node?.usedBytes ?? 0;
      if (node === stored.node && size === stored.size && !stored.written.size) continue;
      const chunkCount = Math.ceil(size / CHUNK_BYTES);
      // Another file may have taken its name.
      const stale = node === stored.node ? new Set(stored.written) : chunksOver(0, size);
      if (size !== stored.size) for (const index of chunksOver(Math.min(size, stored.size) - 1, size)) stale.add(index);
      const chunks = new Map();
      for (const index of stale) {
        const start = index * CHUNK_BYTES;
        if (index < chunkCount) chunks.set(index, node?.contents.slice(start, Math.min(start + CHUNK_BYTES, size)));
      }
      changes.push({ name, chunkCount, chunks });
      this.#markAsStored(name);
    }
    return changes;
  }

  /** @param {string} name */
  #nodeOf(name) {
    return this.system.analyzePath(`${DATA_FOLDER}/${name}`).object;
  }

  /** @param {string} name */
  #markAsStored(name) {
    const node = this.#nodeOf(name);
    this.#stored.set(name, { node, size: node?.usedBytes ?? 0, written: new Set() });
  }

  /** @param {FileNode} node @param {number} start @param {number} length */
  #noteWrite(node, start, length) {
    for (const stored of this.#stored.values()) {
      if (stored.node === node) for (const index of chunksOver(start, start + length)) stored.written.add(index);
    }
  }
}

/** @param {number} start @param {number} end */
function chunksOver(start, end) {
  const indexes = new Set();
  for (let index = Math.floor(Math.max(start, 0) / CHUNK_BYTES); index * CHUNK_BYTES < end; index++) indexes.add(index);
  return indexes;
}
