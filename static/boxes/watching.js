// Keeps up with what other devices type. A save brings the same news, so this asks only between saves.

const PAUSE_MS = 1500;
const TIMEOUT_MS = 8000;

/** @param {string} url @param {import("./saver.js").Saver} saver @param {(deck: Deck) => void} onDeck */
export async function watch(url, saver, onDeck) {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    if (document.hidden || saver.waiting.length) continue;
    const { changesMade } = saver;
    const deck = await fetchDeck(url);
    // An answer that crossed with a change is older than that change's own.
    if (deck && saver.changesMade === changesMade) onDeck(deck);
  }
}

/** @param {string} url @returns {Promise<Deck | undefined>} */
async function fetchDeck(url) {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout?.(TIMEOUT_MS) });
    return response.ok ? await response.json() : undefined;
  } catch {
    return undefined;
  }
}
