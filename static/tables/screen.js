// The fragment on show: its version, the server's time, and swapping in a fresh one.

import { find, need } from "../site/elements.js";
import { morph } from "./morph.js";

export const shell = need("#shell");
export const table = need("#table");
export const tableUrl = shell.dataset.url ?? "";

let serverAhead = 0;
let trustNextVersion = false;

export const version = () => Number(table.dataset.version);
export const serverNow = () => Date.now() + serverAhead;

/** @param {number} milliseconds */
export function setServerTime(milliseconds) {
  serverAhead = milliseconds - Date.now();
}

/** @type {<Name extends keyof Announcements>(name: Name, detail: Announcements[Name]) => void} */
export function announce(name, detail) {
  document.dispatchEvent(new CustomEvent(name, { detail }));
}

// A Wi-Fi's sign-in page, or a host's "starting up", also answers with 200.
/** @param {string} html */
export const isTable = (html) => html.includes('<div id="table"');

// `isPresent` says that this is the state now, even if its version is lower: a backup may have been restored.
/** @param {string} html */
export function show(html, isPresent = false) {
  trustNextVersion = isPresent;
  htmx.swap(table, html, { swapStyle: "morph" }, { contextElement: shell });
}

// The answer to our own move and the stream race each other.
/** @param {HTMLElement} fresh */
function showUnlessOlder(fresh) {
  if (!trustNextVersion && Number(fresh.dataset.version) < version()) return;
  const changed = Number(fresh.dataset.version) !== version();
  morph(table, fresh);
  setServerTime(Number(table.dataset.now));
  announce("table:shown", { changed });
}

htmx.defineExtension("morph", {
  isInlineSwap: (style) => style === "morph",
  handleSwap(style, target, fragment) {
    if (style !== "morph") return false;
    const fresh = find(`#${target.id}`, HTMLElement, fragment);
    if (fresh && target === table) showUnlessOlder(fresh);
    else if (fresh) morph(target, fresh);
    trustNextVersion = false;
    return true;
  },
});

setServerTime(Number(table.dataset.now));
