// Every tap waits here, in the browser's storage, until the server has answered it. They go one at a time,
// in order. Sending one twice is safe: the server knows its request_id.
//
// Announces "tap:made", "tap:answered" and "outbox:changed".

import { announce, shell, table, tableUrl } from "./screen.js";

const STORAGE_KEY = `outbox:${tableUrl}`;
const RETRY_MS = 1500;
const NO_ANSWER = [0, 408, 429, 502, 503, 504];
const OUTCOMES = { 200: "made", 409: "stale", 422: "refused" };

const forms = new Map();
let unstored = null; // the queue, where the browser refuses to store it
let sending = false;
let retry;
let lastStatus = 0;

export function waiting() {
  try {
    return unstored ?? JSON.parse(localStorage.getItem(STORAGE_KEY)) ?? [];
  } catch {
    return [];
  }
}

function store(taps) {
  try {
    if (taps.length) localStorage.setItem(STORAGE_KEY, JSON.stringify(taps));
    else localStorage.removeItem(STORAGE_KEY);
    unstored = null;
  } catch {
    unstored = taps;
  }
  showWaiting();
}

function showWaiting() {
  const taps = waiting();
  const strip = document.getElementById("waiting");
  strip.hidden = !taps.length;
  strip.lastElementChild.textContent = taps.map((tap) => tap.label).join(", ");
  announce("outbox:changed", { taps });
}

export function post(tap, form) {
  forms.set(tap.id, form);
  announce("tap:made", { tap, form });
  store([...waiting(), tap]);
  flush();
}

export async function flush() {
  if (sending) return;
  sending = true;
  clearTimeout(retry);
  for (let [tap] = waiting(); tap; [tap] = waiting()) {
    const status = await deliver(tap);
    announce("server:reached", { reached: !NO_ANSWER.includes(status), gone: status === 404 });
    if (NO_ANSWER.includes(status)) {
      retry = setTimeout(flush, RETRY_MS);
      break;
    }
    store(waiting().filter((other) => other.id !== tap.id));
    announce("tap:answered", { tap, form: forms.get(tap.id), outcome: OUTCOMES[status] ?? "failed" });
    forms.delete(tap.id);
  }
  sending = false;
}

async function deliver(tap) {
  try {
    if (!csrfToken()) await renewToken();
    const status = await send(tap);
    if (status !== 403) return status;
    await renewToken();
    return await send(tap);
  } catch {
    return 0;
  }
}

const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1];
const renewToken = () => fetch(`${tableUrl}state.json`, { signal: AbortSignal.timeout?.(htmx.config.timeout) });

async function send(tap) {
  const fields = new URLSearchParams(tap.fields);
  const values = Object.fromEntries([...fields.keys()].map((name) => [name, fields.getAll(name)]));
  const ago = Math.max(0, Date.now() - tap.at);
  lastStatus = 0;
  await htmx.ajax("POST", tap.action, {
    source: shell,
    target: table,
    swap: "morph",
    headers: { "X-CSRFToken": csrfToken() ?? "" },
    values: { ...values, request_id: tap.id, seen: tap.seen, device: tap.device, ago },
  });
  return lastStatus;
}

// Other requests, such as a tool's, bubble up to here too.
shell.addEventListener("htmx:afterRequest", ({ target, detail }) => {
  if (target === shell) lastStatus = detail.xhr.status;
});

// Another tab of this table shares the queue.
addEventListener("storage", (event) => event.key === STORAGE_KEY && showWaiting());
addEventListener("DOMContentLoaded", () => {
  showWaiting();
  flush();
});
