// Where a release's own files are kept on the device, by name. No game is here: see store.js.

// Several sites may share one host.
const shelf = () => caches.open(`asylum ${RELEASE.base}`);

/** @param {string} name */
const addressOf = (name) => `${RELEASE.base}shelf/${name}`;

/** @param {string} name */
export const find = async (name) => (await shelf()).match(addressOf(name));

/** @param {string} name @param {BodyInit} content */
export const keep = async (name, content) => (await shelf()).put(addressOf(name), new Response(content));

/** @param {string} name */
export const drop = async (name) => (await shelf()).delete(addressOf(name));

/** @param {string[]} names */
export async function dropAllBut(names) {
  const cache = await shelf();
  for (const request of await cache.keys()) {
    if (!names.map(addressOf).includes(new URL(request.url).pathname)) await cache.delete(request);
  }
}
