// Getting archives from the host. Each piece is kept as it arrives, so a download that breaks off goes on from there.

import { filesIn, hashOf, unpack } from "./archives.js";
import * as shelf from "./shelf.js";

const PATIENCE_MS = 90_000;

export class BrokenOff extends Error {}

/** @param {(done: number, of: number) => void} report in bytes */
export async function downloadRelease(report) {
  const archives = Object.values(RELEASE.archives);
  const total = sizeOf(archives.flatMap((archive) => archive.pieces));
  let done = 0;
  /** @param {number} size */
  const count = (size) => {
    done += size;
    report(done, total);
  };
  // The others go on when one breaks off.
  const results = await Promise.allSettled(archives.map((archive) => download(archive, count)));
  for (const result of results) if (result.status === "rejected") throw result.reason;
}

/** @param {Archive} archive @returns {Promise<Files>} */
export async function filesOf(archive) {
  await download(archive); // in case the browser has thrown it away
  return filesIn(new Uint8Array((await (await shelf.find(archive.hash))?.arrayBuffer()) ?? []));
}

/** @param {Piece[]} pieces */
const sizeOf = (pieces) => pieces.reduce((sum, piece) => sum + piece.size, 0);

/** @param {Archive} archive @param {(size: number) => void} [count] */
async function download({ hash, pieces }, count) {
  if (await shelf.find(hash)) return count?.(sizeOf(pieces));
  const contents = [];
  for (const piece of pieces) {
    contents.push((await (await shelf.find(piece.hash))?.blob()) ?? (await fetchPiece(piece)));
    count?.(piece.size);
  }
  await shelf.keep(hash, await unpack(contents));
  for (const piece of pieces) await shelf.drop(piece.hash);
}

/** @param {Piece} piece */
async function fetchPiece({ hash }) {
  const content = await fetch(`${RELEASE.base}pieces/${hash}.bin`, {
    cache: "no-store",
    signal: AbortSignal.timeout(PATIENCE_MS),
  })
    .then((answer) => answer.blob())
    .catch(() => new Blob());
  // A Wi-Fi's sign-in page answers too.
  if ((await hashOf(content)) !== hash) throw new BrokenOff(`The piece ${hash} did not arrive.`);
  await shelf.keep(hash, content);
  return content;
}
