// A picture, large. Without this, its link opens it on a page of its own.

import { closest, findAll, need } from "../../site/elements.js";
import { table } from "../../tables/screen.js";
import { trace } from "../tracing.js";
import { Zoom } from "./zoom.js";

/** @type {{ dialog: HTMLDialogElement, picture: HTMLImageElement, zoom: Zoom } | undefined} */
let shown;

/** One for each sentence, so that a screen reader can step to one row of a puzzle. @param {string} text */
const asParagraphs = (text) =>
  (text.match(/.+?(?:[.?!]\s|$)/gs) ?? []).map((textContent) =>
    Object.assign(document.createElement("p"), { textContent }),
  );

/** @param {HTMLAnchorElement} link */
export function enlarge(link) {
  const dialog = need("#viewer", HTMLDialogElement);
  if (dialog.open) return;
  const { description = "", width, height } = link.dataset;
  const picture = Object.assign(new Image(), { src: link.href, alt: description, draggable: false });
  picture.addEventListener("error", () => (need("#viewer-fault").hidden = false));
  need("#viewer-fault").hidden = true;
  need("#viewer-description").hidden = !description;
  need("#viewer-description div").replaceChildren(...asParagraphs(description));
  need("#trace-picture").hidden = !table.dataset.unpacked;
  need("#viewer-frame").replaceChildren(picture);
  dialog.showModal();
  shown?.zoom.stop();
  shown = { dialog, picture, zoom: new Zoom(need("#viewer-frame"), picture, [Number(width), Number(height)]) };
}

document.addEventListener("click", (event) => {
  if (!shown) return;
  const way = closest(event, "[data-zoom]")?.dataset.zoom;
  if (way) shown.zoom.step(way === "in");
  if (closest(event, "#trace-picture")) {
    // They would cover the notice, if the paper cannot be fetched.
    for (const each of findAll("dialog[open]", HTMLDialogElement)) each.close();
    trace({ image: shown.picture, shape: shown.zoom.shape });
  }
});

// An undo or a retrace on any device may take the picture away.
document.addEventListener("table:shown", () => {
  if (!shown?.dialog.open) return;
  const { src } = shown.picture;
  if (!findAll("[data-picture]", HTMLAnchorElement).some((link) => link.href === src)) shown.dialog.close();
});

// A browser never asks again for a picture that failed while the network was down.
document.addEventListener("connection:changed", () => {
  for (const image of findAll("img", HTMLImageElement, table)) {
    if (image.complete && !image.naturalWidth) image.setAttribute("src", image.getAttribute("src") ?? "");
  }
});
