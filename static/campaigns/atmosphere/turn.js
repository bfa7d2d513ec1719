// This tab's turn at the table's sound. The server numbers the turns, and each fragment names the latest.

import { csrfToken } from "../../tables/outbox.js";
import { table, tableUrl } from "../../tables/screen.js";

const KEY = `${tableUrl}sound/`;

/** @type {number | undefined} Unknown until the server has answered. */
let mine;
let isWanted = false;
let isAsking = false;

const latest = () => Number(table.dataset.soundTurn);

export const isTaken = () => mine !== undefined && latest() > mine;

// A reload keeps the turn. So would a copy of the tab, which is why it is then asked for afresh.
export function wasMine() {
  try {
    return Number(sessionStorage[KEY]) >= latest();
  } catch {
    return false;
  }
}

/** @param {number} [turn] */
function store(turn) {
  try {
    if (turn === undefined) sessionStorage.removeItem(KEY);
    else sessionStorage[KEY] = turn;
  } catch {
    // The turn lasts as long as the page.
  }
}

export function want() {
  isWanted = true;
  store(latest());
}

export function giveUp() {
  isWanted = false;
  mine = undefined;
  store();
}

// Until the server answers, this tab plays on trust.
export async function ask() {
  if (!isWanted || mine !== undefined || isAsking) return;
  isAsking = true;
  try {
    const headers = { "X-CSRFToken": csrfToken() ?? "" };
    const answer = await fetch(KEY, { method: "POST", headers, signal: AbortSignal.timeout?.(htmx.config.timeout) });
    const { turn } = await answer.json();
    if (!isWanted) return;
    mine = turn;
    store(turn);
  } catch {
    // It is asked for again when the table is next heard from.
  } finally {
    isAsking = false;
  }
}
