// Puts tracing paper over a table's page. It is outside the fragment, so that moves leave it alone.

import { findAll, need } from "../site/elements.js";
import { table } from "../tables/screen.js";
import { TracingPaper } from "./tracing-paper.js";

/** @type {TracingPaper | undefined} */
let paper;

/** @param {Document} markup @param {string} storageKey @returns {Promise<(picture?: Traceable) => void>} What opens it. */
export async function install(markup, storageKey) {
  await Promise.all(findAll("[rel=stylesheet]", HTMLLinkElement, markup).map(addStyles));
  return (picture) => {
    const { unpacked } = table.dataset;
    if (!unpacked) return;
    // The notice of an earlier try would still say that the server is out of reach.
    for (const notice of findAll("#notices .notice:not(:has(.late-tap))")) notice.remove();
    paper ??= new TracingPaper(
      document.body.appendChild(document.importNode(need("dialog", HTMLDialogElement, markup), true)),
      storageKey,
      unpacked,
    );
    paper.open();
    if (picture) paper.trace(picture);
  };
}

/** @param {HTMLLinkElement} link */
const addStyles = (link) =>
  new Promise((onload, onerror) => document.head.append(Object.assign(document.importNode(link), { onload, onerror })));

document.addEventListener("table:shown", () => {
  if (!paper || paper.about === table.dataset.unpacked) return;
  paper.dialog.close();
  paper.dialog.remove();
  paper = undefined;
});
