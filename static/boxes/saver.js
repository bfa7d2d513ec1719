// Sends changes to the server in order, one batch at a time. Until they are saved, this browser keeps them.

import { CHANGE } from "./changes.js";

const LONGEST_BATCH = 500;
const RETRY_MS = 1000;
const TIMEOUT_MS = 8000;

export class Saver {
  /** @type {Trouble | undefined} Why the last batch failed. */
  trouble;
  changesMade = 0;
  #isSending = false;

  /** @param {SaverOptions} options */
  constructor(options) {
    this.options = options;
    this.storageKey = `backs ${options.url}`;
    // The server takes a repeat as done, so a batch in doubt is sent again.
    this.waiting = kept(this.storageKey);
  }

  /** @param {string} change */
  add(change) {
    this.waiting.push(change);
    this.changesMade += 1;
    keep(this.storageKey, this.waiting);
    this.send();
  }

  async send() {
    if (this.#isSending) return;
    this.#isSending = true;
    while (this.waiting.length) await this.#sendBatch(this.waiting.slice(0, LONGEST_BATCH));
    this.#isSending = false;
  }

  /** @param {string[]} batch */
  async #sendBatch(batch) {
    const { answer, trouble } = await post(batch, this.options);
    this.trouble = trouble;
    if (trouble) {
      this.options.onFailed();
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    } else {
      this.waiting.splice(0, batch.length);
      keep(this.storageKey, this.waiting);
      this.options.onSaved(answer, batch);
    }
  }
}

/**
 * @param {string[]} changes
 * @param {SaverOptions} options
 * @returns {Promise<{ answer: SavedDeck, trouble?: undefined } | { answer?: undefined, trouble: Trouble }>}
 */
async function post(changes, { url, csrfToken }) {
  try {
    const response = await fetch(url, {
      method: "POST",
      body: new URLSearchParams({ csrfmiddlewaretoken: csrfToken, changes: changes.join(" ") }),
      redirect: "manual", // a redirect leads to the login page
      signal: AbortSignal.timeout?.(TIMEOUT_MS),
    });
    if (response.ok) return { answer: await response.json() };
    return { trouble: response.status >= 500 ? "away" : "refused" };
  } catch {
    return { trouble: "away" };
  }
}

// A browser may deny storage. Then the changes last as long as the page does.
/** @param {string} key @returns {string[]} */
function kept(key) {
  try {
    return localStorage.getItem(key)?.match(CHANGE) ?? [];
  } catch {
    return [];
  }
}

/** @param {string} key @param {string[]} changes */
function keep(key, changes) {
  try {
    localStorage.setItem(key, changes.join(" "));
  } catch {}
}
