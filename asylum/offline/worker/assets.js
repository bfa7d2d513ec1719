// Styles, scripts and pictures, which need no Python.

import { filesOf } from "./downloads.js";

/** @type {Files | undefined} */
let assets;

/** @param {string} name below the site's base */
export async function asset(name, status = 200) {
  assets ??= await filesOf(RELEASE.archives.assets);
  const content = assets.get(name);
  if (!content) return new Response(null, { status: 404 });
  const type = RELEASE.types[name.slice(name.lastIndexOf("."))] ?? "application/octet-stream";
  return new Response(content, { status, headers: { "Content-Type": type } });
}
