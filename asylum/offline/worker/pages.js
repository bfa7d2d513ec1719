// The worker's own scope, and telling its pages what happens.

export const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @param {WorkerNews} news @param {(page: Client) => boolean} isFor */
export async function tellPages(news, isFor = () => true) {
  for (const page of await worker.clients.matchAll({ includeUncontrolled: true })) {
    if (page.url.startsWith(worker.registration.scope) && isFor(page)) page.postMessage(news);
  }
}
