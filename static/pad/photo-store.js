// Photos are kept in IndexedDB: in localStorage they would take the room that waiting taps need. They are kept as
// bytes, since Safari stores no Blob in a private tab.

const SHELF = "photos";

export class PhotoStore {
  /** @type {Map<string, ArrayBuffer>} Those that the device has not taken yet. */
  #unstored = new Map();

  /** @param {string} databaseName */
  constructor(databaseName) {
    this.databaseName = databaseName;
  }

  /** @param {ArrayBuffer} jpeg @returns {string} Its name. */
  add(jpeg, name = String(Date.now() + Math.random())) {
    this.#unstored.set(name, jpeg);
    return name;
  }

  /** Rejects if it has gone. @param {string} name */
  async picture(name) {
    const jpeg = this.#unstored.get(name) ?? (await this.#transact("readonly", (shelf) => shelf.get(name)));
    return createImageBitmap(new Blob([jpeg], { type: "image/jpeg" }));
  }

  /** Stores those of these that are new, in place of any that are not among them. @param {unknown[]} names */
  async keepOnly(names) {
    const fresh = [...this.#unstored].filter(([name]) => names.includes(name));
    this.#unstored = new Map(fresh);
    if (!fresh.length) return;
    await this.#transact("readwrite", (shelf) => {
      const stored = shelf.getAllKeys();
      stored.onsuccess = () => {
        for (const name of stored.result) if (!names.includes(name)) shelf.delete(name);
      };
      for (const [name, jpeg] of fresh) shelf.put(jpeg, name);
      return stored;
    });
    for (const [name] of fresh) this.#unstored.delete(name);
  }

  /** No connection is left open, since one would hold up deleting the database.
   * @template T @param {IDBTransactionMode} mode @param {(shelf: IDBObjectStore) => IDBRequest<T>} ask */
  async #transact(mode, ask) {
    const opening = indexedDB.open(this.databaseName);
    opening.onupgradeneeded = () => opening.result.createObjectStore(SHELF);
    await new Promise((onsuccess, onerror) => Object.assign(opening, { onsuccess, onerror }));
    try {
      const transaction = opening.result.transaction(SHELF, mode);
      const request = ask(transaction.objectStore(SHELF));
      await new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort }));
      return request.result;
    } finally {
      opening.result.close();
    }
  }
}
