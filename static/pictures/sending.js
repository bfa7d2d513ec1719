// Asking the server about pictures, for an element with the attributes of pictures/sending.html.

import { shrunk } from "./shrinking.js";

const TIMEOUT_MS = 60_000;

/**
 * A GET, or a POST if there are fields. It never throws: a failure has a `fault`, in words.
 * @param {HTMLElement} element @param {string} url @param {Record<string, string | File>} [fields]
 * @returns {Promise<PictureAnswer>}
 */
export async function ask({ dataset }, url, fields) {
  const body = new FormData();
  for (const field of Object.entries({ ...fields, csrfmiddlewaretoken: dataset.token ?? "" })) body.set(...field);
  try {
    const response = await fetch(url, {
      ...(fields && { method: "POST", body }),
      redirect: "manual", // a redirect leads to the login page
      signal: AbortSignal.timeout?.(TIMEOUT_MS),
    });
    if (response.status >= 500) return { fault: dataset.away, isAway: true };
    if (response.headers.get("Content-Type") !== "application/json") return { fault: dataset.refused };
    return await response.json();
  } catch {
    return { fault: dataset.away, isAway: true };
  }
}

/** @param {HTMLElement} element @param {File} file @param {boolean} keepName @returns {Promise<PictureAnswer>} */
export async function upload(element, file, keepName) {
  const { add = "", mostBytes, unread } = element.dataset;
  const small = await shrunk(file, { mostBytes: Number(mostBytes), keepName }).catch(() => undefined);
  return small ? ask(element, add, { file: small }) : { fault: unread };
}
