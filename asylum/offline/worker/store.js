// The device's games, in IndexedDB. Every later release must open this: docs/offline.md has the format.

import { CHUNK_BYTES, KEPT_FILES } from "./changes.js";

const FORMAT = 1;
const [CHUNKS, COUNTERS, GENERATION] = ["chunks", "counters", "generation"];

export class Store {
  /** @type {IDBDatabase | undefined} */
  #database;
  // It rises with each save. For a moment two releases can run, and one must not write over the other's move.
  #generation = 0;

  /** @returns {Promise<Files>} */
  async load() {
    const transaction = await this.#begin("readonly");
    const generation = transaction.objectStore(COUNTERS).get(GENERATION);
    const reads = KEPT_FILES.map((name) => ({ name, read: transaction.objectStore(CHUNKS).getAll(from(name, 0)) }));
    await completion(transaction);
    this.#generation = generation.result ?? 0;
    return new Map(reads.filter(({ read }) => read.result.length).map(({ name, read }) => [name, joined(read.result)]));
  }

  /** @param {Change[]} changes All are on the disk when this resolves. If it rejects, none is: load again. */
  async save(changes) {
    const transaction = await this.#begin("readwrite");
    const [chunkStore, counters] = [transaction.objectStore(CHUNKS), transaction.objectStore(COUNTERS)];
    const generation = counters.get(GENERATION);
    // An error in here aborts the transaction, where one outside would leave it to commit half.
    generation.onsuccess = () => {
      if ((generation.result ?? 0) !== this.#generation) return transaction.abort();
      counters.put(this.#generation + 1, GENERATION);
      for (const { name, chunkCount, chunks } of changes) {
        for (const [index, chunk] of chunks) chunkStore.put(chunk, [name, index]);
        chunkStore.delete(from(name, chunkCount));
      }
      transaction.commit();
    };
    await completion(transaction);
    this.#generation += 1;
  }

  /** @param {IDBTransactionMode} mode */
  async #begin(mode) {
    /** @param {IDBDatabase} database */
    const begin = (database) => database.transaction([CHUNKS, COUNTERS], mode, { durability: "strict" });
    try {
      // iOS closes a connection in the background, and can lose one for good. After any failure comes a load.
      if (this.#database && mode === "readwrite") return begin(this.#database);
    } catch (error) {
      console.warn("The store is opened again.", error);
    }
    this.#database?.close();
    this.#database = await open();
    return begin(this.#database);
  }
}

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(`asylum ${RELEASE.base}`, FORMAT);
    request.onupgradeneeded = () => {
      for (const name of [CHUNKS, COUNTERS]) request.result.createObjectStore(name);
    };
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransaction} transaction */
function completion(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error("Another writer came first."));
  });
}

/** @param {string} name @param {number} index The keys of a file's chunks, from this one on. */
const from = (name, index) => IDBKeyRange.bound([name, index], [name, Infinity]);

/** @param {Bytes[]} chunks */
function joined(chunks) {
  const whole = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  for (const [index, chunk] of chunks.entries()) whole.set(chunk, index * CHUNK_BYTES);
  return whole;
}
