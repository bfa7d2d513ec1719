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

htmx.defineExtension("morph", {
  isInlineSwap: (style) => style === "morph",
  handleSwap(style, target, fragment) {
    if (style !== "morph") return false;
    const fresh = fragment.querySelector("#table");
    // The answer to our own move and the stream race each other.
    if (fresh && (trustNextVersion || Number(fresh.dataset.version) >= version())) {
      const changed = Number(fresh.dataset.version) !== version();
      morph(target, fresh);
      setServerTime(table.dataset.now);
      announce("table:shown", { changed });
    }
    trustNextVersion = false;
    return true;
  },
});

setServerTime(table.dataset.now);
