// Loads tracing paper when it is first opened, and drops it once its story is packed away.

import { tell } from "../tables/notices.js";
import { table, tableUrl } from "../tables/screen.js";

const key = `${tableUrl}tracing/`;

/** @type {Promise<(picture?: Traceable) => void> | undefined} */
let loading;

/** @param {string} url */
async function get(url) {
  const answer = await fetch(url, { signal: AbortSignal.timeout?.(8000) });
  if (!answer.ok) throw answer;
  return answer.text();
}

// A browser never retries a failed import, so every file is fetched into its cache first.
async function load() {
  const markup = new DOMParser().parseFromString(await get(key), "text/html");
  await Promise.all([...markup.querySelectorAll("link")].map((link) => get(link.href)));
  return (await import("../pad/dialog.js")).install(markup, key);
}

/** @param {Traceable} [picture] to lay under it */
export async function trace(picture) {
  try {
    loading ??= load();
    (await loading)(picture);
  } catch {
    loading = undefined;
    tell("out-of-reach");
  }
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.id === "trace")) return;
  target.closest("dialog")?.close();
  trace();
});

function drop() {
  try {
    if (JSON.parse(localStorage[key]).about === table.dataset.unpacked) return;
    localStorage.removeItem(key);
    indexedDB.deleteDatabase(key);
  } catch {
    // Nothing is stored.
  }
}

drop();
document.addEventListener("table:shown", drop);
