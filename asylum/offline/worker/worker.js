// The entry of the service worker, which stands in for the server.

import { App } from "./app.js";
import { asset } from "./assets.js";
import { KEPT_FILES } from "./changes.js";
import { asked, response } from "./http.js";
import { install, takeOver } from "./installing.js";
import { tellPages, worker } from "./pages.js";
import { Python } from "./python.js";
import { Store } from "./store.js";

const LEFT_TO_THE_HOST = ["worker.js", "licences.txt"];

const app = new App(Python.start, new Store());

worker.addEventListener("install", (event) => event.waitUntil(install(app)));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const name = address.slice(worker.registration.scope.length);
  if (!address.startsWith(worker.registration.scope) || LEFT_TO_THE_HOST.includes(name)) return;
  if (name === "device/stored/") event.respondWith(storedDatabase());
  else event.respondWith(name.startsWith("static/") ? asset(name) : page(event));
});

worker.addEventListener("message", (event) => {
  /** @type {WorkerRequest} */
  const request = event.data;
  if (request === "stay awake") event.waitUntil(app.wake());
  if (request === "is anyone playing?") {
    const isPlaying = app.isAnyonePlaying().catch(() => false);
    event.waitUntil(isPlaying.then((answer) => event.ports[0].postMessage(answer)));
  }
});

/** @param {FetchEvent} event */
async function page(event) {
  const { request, clientId } = event;
  try {
    const { answer, outcome } = await app.serve(await asked(request));
    if (outcome !== "unchanged" && request.method === "POST") {
      // Its sender hears of a change through the answer, and the other pages never hear of a refusal.
      event.waitUntil(tellPages({ is: outcome }, (page) => (page.id === clientId) === (outcome === "refused")));
    }
    return response(answer, request.url);
  } catch (error) {
    console.error(error);
    return asset("trouble.html", 503);
  }
}

// A way out for the games of a device on which Python cannot open them.
async function storedDatabase() {
  const [name] = KEPT_FILES;
  const headers = { "Content-Disposition": `attachment; filename="${name}"` };
  return new Response((await new Store().load()).get(name), { headers });
}
