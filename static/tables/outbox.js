// The page's queue of taps: sending them through htmx, and telling the page how they fare.

import { find, need } from "../site/elements.js";
import { Queue, undoable, undoesSaved } from "./queue.js";
import { announce, isTable, shell, table, tableUrl } from "./screen.js";

// Most taps are saved sooner than this, and should not make the screen flicker.
const FLICKER_MS = 400;

/** @type {Map<string, HTMLFormElement>} By tap. One made before a reload has no form. */
const forms = new Map();
let lastStatus = 0;
let isHeldUp = false;
let patience = 0;

// The offline edition has no cookies.
export const csrfToken = () => shell.dataset.token ?? document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1];

/** @type {TapServer} */
const server = {
  hasToken: () => Boolean(csrfToken()),
  renewToken: () => fetch(`${tableUrl}state.json`, { signal: AbortSignal.timeout?.(htmx.config.timeout) }),
  async send(tap) {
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
  },
};

// Other requests, such as a tool's, bubble up to here too.
shell.addEventListener("htmx:afterRequest", ({ target, detail: { xhr } }) => {
  if (target === shell && (xhr.status !== 200 || isTable(xhr.response))) lastStatus = xhr.status;
});

export const queue = new Queue(`outbox:${tableUrl}`, server, {
  changed: showWaiting,
  tried(contact) {
    announce("server:reached", contact);
    if (!contact.reached && !isHeldUp) showWaiting(true);
  },
  answered(tap, outcome) {
    announce("tap:answered", { tap, form: forms.get(tap.id), outcome });
    forms.delete(tap.id);
  },
});

export const waiting = () => queue.waiting;
// The waiting taps, once they have waited long enough to be shown.
export const heldUp = () => (isHeldUp ? waiting() : []);

/** @param {Tap} tap @param {HTMLFormElement} form */
export function post(tap, form) {
  forms.set(tap.id, form);
  announce("tap:made", { tap, form });
  queue.add(tap);
}

function showWaiting(isOverdue = isHeldUp) {
  const taps = waiting();
  isHeldUp = isOverdue && taps.length > 0;
  clearTimeout(patience);
  if (taps.length && !isHeldUp) patience = setTimeout(showWaiting, FLICKER_MS, true);
  need("#connection").classList.toggle("held-up", isHeldUp);
  need("#waiting").hidden = !taps.length;
  need("#waiting span").textContent = taps.map((tap) => tap.label).join(", ");
  relabelUndo();
  announce("outbox:changed", null);
}

// While taps wait, Undo is about the last of them, and not about the move that the fragment names. Once that move is
// taken back too, only the server knows which came before it.
function relabelUndo() {
  const label = find("#undo-waiting");
  const tap = undoable(heldUp()).pop();
  if (label) label.textContent = tap ? `${label.dataset.word} ${tap.label}` : "";
  shell.classList.toggle("undo-unknown", !tap && heldUp().some(undoesSaved));
}

// Another tab of this table shares the queue.
addEventListener("storage", (event) => event.key === queue.storageKey && showWaiting());
addEventListener("DOMContentLoaded", () => {
  showWaiting();
  queue.flush();
});
