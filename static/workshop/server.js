// Talking to the server. Requests take turns, so that no answer is older than the one before it.

import { need } from "../site/elements.js";

const TIMEOUT_MS = 8000;
const NOT_FOUND = 404;

/** @type {Promise<unknown>} */
let last = Promise.resolve();

/** @template T @param {() => Promise<T>} request */
export function inTurn(request) {
  const answer = last.then(request);
  last = answer.catch(() => {});
  return answer;
}

// Logging in again changes the cookie.
export const csrfToken = () =>
  need("#workshop").dataset.token ?? document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "";

/** @param {Edit[]} batch @returns {Promise<{ results: EditResult[], html: string } | SaveTrouble>} */
export async function post(batch) {
  const changes = JSON.stringify(batch.map(({ field, seen, value }) => ({ field, seen, value })));
  try {
    const response = await fetch(need("#bench").dataset.save ?? "", {
      method: "POST",
      body: new URLSearchParams({ csrfmiddlewaretoken: csrfToken(), changes }),
      redirect: "manual", // a redirect leads to the login page
      signal: AbortSignal.timeout?.(TIMEOUT_MS),
    });
    if (response.ok) return await response.json();
    if (response.status === NOT_FOUND) return "gone";
    return response.status >= 500 ? "away" : "refused";
  } catch {
    return "away";
  }
}
