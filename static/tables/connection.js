// Asking for the table as it is now, and saying when it is out of reach.

import { need } from "../site/elements.js";
import { announce, isTable, show, tableUrl } from "./screen.js";

export const isOffline = () => !need("#offline").hidden;

/** @param {boolean} online */
export function showOnline(online) {
  if (online !== isOffline()) return;
  need("#offline").hidden = online;
  announce("connection:changed", null);
}

// The link was replaced or the table deleted: the page at this address now says so.
export const leave = () => location.replace(tableUrl);

// Says whether the table is within reach. `isPresent` is as for `show`.
export async function poll(isPresent = false) {
  try {
    const signal = AbortSignal.timeout?.(htmx.config.timeout);
    const answer = await fetch(tableUrl, { headers: { "HX-Request": "true" }, signal });
    if (answer.status === 404) return leave();
    const html = await answer.text();
    if (!isTable(html)) throw new Error(answer.statusText);
    show(html, isPresent);
    showOnline(true);
    return true;
  } catch {
    showOnline(false);
  }
}

document.addEventListener("server:reached", ({ detail }) => (detail.gone ? leave() : showOnline(detail.reached)));
