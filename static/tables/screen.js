// The fragment on show: its version, the server's time, and swapping in a fresh one.

import { morph } from "./morph.js";

export const shell = document.getElementById("shell");
export const table = document.getElementById("table");
export const tableUrl = shell.dataset.url;

let serverAhead = 0;
let trustNextVersion = false;

export const version = () => Number(table.dataset.version);
export const serverNow = () => Date.now() + serverAhead;

export function setServerTime(milliseconds) {
  serverAhead = Number(milliseconds) - Date.now();
}

export function announce(name, detail) {
  document.dispatchEvent(new CustomEvent(name, { detail }));
}

// `isPresent` says that this is the state now, even if its version is lower: a backup may have been restored.
export function show(html, isPresent = false) {
  trustNextVersion = isPresent;
  htmx.swap(table, html, { swapStyle: "morph" }, { contextElement: shell });
}

// The answer to our own move and the stream race each other.
function showUnlessOlder(fresh) {
  if (!trustNextVersion && Number(fresh.dataset.version) < version()) return;
  const changed = Number(fresh.dataset.version) !== version();
  morph(table, fresh);
  setServerTime(table.dataset.now);
  announce("table:shown", { changed });
}

htmx.defineExtension("morph", {
  isInlineSwap: (style) => style === "morph",
  handleSwap(style, target, fragment) {
    if (style !== "morph") return false;
    const fresh = fragment.getElementById(target.id);
    if (fresh && target === table) showUnlessOlder(fresh);
    else if (fresh) morph(target, fresh);
    trustNextVersion = false;
    return true;
  },
});

setServerTime(table.dataset.now);
