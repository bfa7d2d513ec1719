// Getting a release ready, and letting it take over.
//
// A browser starts a waiting worker as soon as the last page closes, even in the middle of a story. So this one never
// waits: it takes over at once or fails, and the browser tries again later with all that it has kept.

import { BrokenOff, downloadRelease } from "./downloads.js";
import { asked } from "./http.js";
import { tellPages, worker } from "./pages.js";
import * as shelf from "./shelf.js";
import { makeSnapshot, SNAPSHOT } from "./snapshot.js";

const FAILED = `failed-${RELEASE.hash}`;
const RETRY_MS = 24 * 60 * 60 * 1000;
const PATIENCE_MS = 45_000;

/** @param {import("./app.js").App} app */
export async function install(app) {
  const older = worker.registration.active;
  if (older) await refuseForNow(older);
  try {
    await downloadRelease((done, of) => tellPages({ is: "downloading", done, of }));
    await makeSnapshot((done, of) => tellPages({ is: "preparing", done, of }));
    const [status] = await app.rehearse(await asked(new Request(RELEASE.base)));
    if (status !== 200) throw new Error(`The home page was answered with ${status}.`);
  } catch (error) {
    await (error instanceof BrokenOff ? tellPages({ is: "broken-off" }) : noteFailure(error));
    throw error;
  }
  if (older) await refuseForNow(older);
  await worker.skipWaiting();
}

export async function takeOver() {
  await worker.clients.claim();
  await shelf.dropAllBut([SNAPSHOT, ...Object.values(RELEASE.archives).map((archive) => archive.hash)]);
}

/** @param {ServiceWorker} older */
async function refuseForNow(older) {
  // A browser looks for a new release on every page, and each try at a broken one takes many seconds.
  const failedAt = Number(await (await shelf.find(FAILED))?.text());
  if (Math.abs(Date.now() - failedAt) < RETRY_MS) throw new Error("This release has failed here today.");
  if (await isAnyonePlaying(older)) throw new Error("This release waits until the game is over.");
}

/** @param {ServiceWorker} older One that cannot answer is broken, and must not keep out what may mend it. */
function isAnyonePlaying(older) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    older.postMessage(/** @satisfies {WorkerRequest} */ ("is anyone playing?"), [port2]);
    setTimeout(resolve, PATIENCE_MS, false);
  });
}

/** @param {unknown} error */
async function noteFailure(error) {
  const forWantOfRoom = error instanceof DOMException && error.name === "QuotaExceededError";
  await tellPages({ is: "not-installed", cause: String(error).trim().split("\n").at(-1) ?? "", forWantOfRoom });
  await shelf.drop(SNAPSHOT);
  await shelf.keep(FAILED, String(Date.now()));
}
