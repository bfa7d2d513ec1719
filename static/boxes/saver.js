// Sends changes to the server in order, one batch at a time. Until they are saved, this browser keeps them.

const RETRY_MS = 1000;
const TIMEOUT_MS = 8000;
const KEY = `backs ${location.pathname}`;

export class Saver {
  // Each is "+0420" or "-0420". The server takes a repeat as done, so a batch in doubt is sent again.
  waiting = kept();
  // Why the last batch failed: "away" or "refused".
  trouble = null;
  #isSending = false;

  constructor({ onSaved, onFailed }) {
    Object.assign(this, { onSaved, onFailed });
  }

  add(change) {
    this.waiting.push(change);
    keep(this.waiting);
    this.send();
  }

  async send() {
    if (this.#isSending) return;
    this.#isSending = true;
    while (this.waiting.length) await this.#sendBatch([...this.waiting]);
    this.#isSending = false;
  }

  async #sendBatch(batch) {
    const { answer, trouble } = await post(batch);
    this.trouble = trouble;
    if (trouble) {
      this.onFailed();
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    } else {
      this.waiting.splice(0, batch.length);
      keep(this.waiting);
      this.onSaved(answer);
    }
  }
}

async function post(changes) {
  try {
    const response = await fetch(location.pathname, {
      method: "POST",
      body: new URLSearchParams({
        csrfmiddlewaretoken: document.querySelector("[name=csrfmiddlewaretoken]").value,
        changes: changes.join(" "),
      }),
      redirect: "manual", // a redirect leads to the login page
      signal: AbortSignal.timeout?.(TIMEOUT_MS),
    });
    if (response.ok) return { answer: await response.json() };
    return { trouble: response.status >= 500 ? "away" : "refused" };
  } catch {
    return { trouble: "away" };
  }
}

// A browser may deny storage. Then the changes last as long as the page does.
function kept() {
  try {
    return localStorage.getItem(KEY)?.match(/[+-]\d{4}/g) ?? [];
  } catch {
    return [];
  }
}

function keep(changes) {
  try {
    localStorage.setItem(KEY, changes.join(" "));
  } catch {}
}
