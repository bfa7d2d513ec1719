// Getting a release ready, and letting it take over.
//
// A browser starts a waiting worker as soon as the last page closes, even in the middle of a story. So this one never
// waits: it takes over at once or fails, and the browser tries again later with all that it has kept.

import { BrokenOff, downloadRelease } from "./downloads.js";
import { asked } from "./http.js";
import { tellPages, worker } from "./pages.js";
import * as shelf from "./shelf.js";
import { SNAPSHOT } from "./snapshot.js";

/** @typedef {import("./app.js").App} App */

const OWN_FILES = [SNAPSHOT, ...Object.values(RELEASE.archives).map((archive) => archive.hash)];
// The names of the files of the release that is playing.
const IN_USE = "in-use";
const TRIED_AT = `tried-${RELEASE.hash}`;
const RETRY_MS = 24 * 60 * 60 * 1000;
const PATIENCE_MS = 45_000;

/** @param {App} app */
export async function install(app) {
  const older = worker.registration.active;
  await (older ? upgrade(app, older) : installFirst(app));
  await worker.skipWaiting();
}

export async function takeOver() {
  await worker.clients.claim();
  await shelf.dropAllBut(OWN_FILES);
  await shelf.keep(IN_USE, JSON.stringify(OWN_FILES));
}

/** @param {App} app */
async function installFirst(app) {
  try {
    await downloadRelease((done, of) => tellPages({ is: "downloading", done, of }));
    await rehearse(app);
  } catch (error) {
    const forWantOfRoom = error instanceof DOMException && error.name === "QuotaExceededError";
    const cause = String(error).trim().split("\n").at(-1) ?? "";
    await tellPages(error instanceof BrokenOff ? { is: "broken-off" } : { is: "not-installed", cause, forWantOfRoom });
    throw error;
  }
}

/** @param {App} app @param {ServiceWorker} older */
async function upgrade(app, older) {
  // A browser looks for a new release on every page, and each try at a broken one takes many seconds.
  const triedAt = Number(await (await shelf.find(TRIED_AT))?.text());
  if (Math.abs(Date.now() - triedAt) < RETRY_MS) throw new Error("This release has failed here today.");
  // The older one is asked first, so that a game is spared the download and a second Python.
  if (await saysThatAnyoneIsPlaying(older)) throw new Error("This release waits until the game is over.");
  try {
    await downloadRelease(() => {});
    await noteTry(); // beforehand, since a device that is short of memory ends a worker without a word
    await rehearse(app);
    if (!(await shelf.find(SNAPSHOT))) throw new Error("There is no room for this release to start quickly.");
  } catch (error) {
    if (!(error instanceof BrokenOff)) await giveUp();
    throw error;
  }
  await shelf.drop(TRIED_AT);
  if (await app.rehearse((python) => python.isAnyonePlaying())) throw new Error("A game has begun meanwhile.");
}

/** @param {App} app */
async function rehearse(app) {
  const home = await asked(new Request(RELEASE.base));
  const [status] = await app.rehearse((python) => python.answer(home));
  if (status !== 200) throw new Error(`The home page was answered with ${status}.`);
}

/** @param {ServiceWorker} older One that cannot answer must not keep out the release that may mend it. */
function saysThatAnyoneIsPlaying(older) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    older.postMessage(/** @satisfies {WorkerRequest} */ ("is anyone playing?"), [port2]);
    setTimeout(resolve, PATIENCE_MS, false);
  });
}

const noteTry = () => shelf.keep(TRIED_AT, String(Date.now()));

// The games may need the room.
async function giveUp() {
  const inUse = await (await shelf.find(IN_USE))?.json();
  if (inUse) await shelf.dropAllBut([...inUse, IN_USE]);
  await noteTry();
}
