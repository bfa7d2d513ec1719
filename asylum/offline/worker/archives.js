// Reading an archive. building/archives.py is the other side.

const NEWLINE = 10;

/** @param {Bytes} whole @returns {Files} Views of it, not copies. */
export function filesIn(whole) {
  let start = whole.indexOf(NEWLINE) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(whole.subarray(0, start)));
  /** @type {Files} */
  const files = new Map();
  for (const [name, size] of index) {
    files.set(name, whole.subarray(start, start + size));
    start += size;
  }
  return files;
}

/** @param {Blob[]} pieces */
export const unpack = (pieces) =>
  new Response(new Blob(pieces).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

/** @param {Blob} content */
export async function hashOf(content) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer()));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
