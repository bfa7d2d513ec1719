// The entry for following the worker. One device needs no stream: the worker says when another tab has moved.

import { isOffline, poll } from "../tables/connection.js";
import { tell } from "../tables/notices.js";
import { waiting } from "../tables/outbox.js";

const RETRY_MS = 2000;

/** @type {HTMLElement | undefined} */
let refusal;

// The worker answers in order, so this is never older than what is on show, unless a backup was restored.
const catchUp = () => poll(true);

navigator.serviceWorker.addEventListener("message", (/** @type {MessageEvent<WorkerNews>} */ { data }) => {
  if (data.is === "changed") catchUp();
  if (data.is === "refused") refusal ??= tell("not-saving");
});

// Each new tap is told again, but not each try of the same one.
for (const name of /** @type {const} */ (["tap:made", "tap:answered"])) {
  document.addEventListener(name, () => {
    refusal?.remove();
    refusal = undefined;
  });
}

document.addEventListener("visibilitychange", () => document.hidden || catchUp());
addEventListener("pageshow", (event) => event.persisted && catchUp());
setInterval(() => isOffline() && !waiting().length && catchUp(), RETRY_MS);
