// Opening a card, and the panel's buttons. Each waits for what was typed before it to be saved.

import { closest, find, findAll, need } from "../site/elements.js";
import { refill, saveAll, sendIn } from "./saving.js";
import { enterPanel, show } from "./screen.js";
import { csrfToken, inTurn } from "./server.js";
import { hideRefusal, showRefusal } from "./status.js";

const REFUSED = 422;

const workshop = need("#workshop");
const spoilers = new URLSearchParams(location.search).get("spoilers");

htmx.defineExtension("workshop", {
  isInlineSwap: (style) => style === "morph",
  handleSwap(style, _target, fragment) {
    if (style === "morph") show(fragment);
    return style === "morph";
  },
});

// The save may replace the very button that was tapped, so its request is made again from the page itself.
workshop.addEventListener("htmx:configRequest", (event) => {
  if (event.target === workshop) return;
  event.preventDefault();
  const { verb, path, formData } = event.detail;
  const then = closest(event, "[data-then]")?.dataset.then;
  find("dialog[open]", HTMLDialogElement)?.close();
  inTurn(async () => {
    await saveAll();
    hideRefusal();
    await (verb === "get" ? open(path) : act(path, formData, then)).catch(() => showRefusal());
  });
});

// The login page must never land in the panel.
workshop.addEventListener("htmx:beforeSwap", (event) => {
  const { status, responseText } = event.detail.xhr;
  if (status === 200 && responseText.includes('id="bench"')) return;
  event.preventDefault();
  showRefusal(status === REFUSED ? responseText : undefined);
  sendIn(0); // which finds out why
});

/** @param {string} path */
async function open(path) {
  const address = new URL(path, location.href);
  if (spoilers) address.searchParams.set("spoilers", spoilers);
  const before = need("#bench");
  await htmx.ajax("GET", address.pathname + address.search, { source: workshop, target: before, swap: "outerHTML" });
  if (before.isConnected) return;
  enterPanel();
  refill();
}

/** @param {string} path @param {FormData} values @param {string} [then] Selects the field to type in next. */
async function act(path, values, then) {
  const before = need("#bench");
  const headers = { "X-CSRFToken": csrfToken() };
  await htmx.ajax("POST", path, { source: workshop, target: before, swap: "morph", values, headers });
  if (!before.isConnected) enterPanel();
  refill();
  const next = then && need("#refusal").hidden ? findAll(`#bench ${then}`, HTMLInputElement).at(-1) : undefined;
  next?.focus();
  next?.select();
}
