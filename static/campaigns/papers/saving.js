// Saving and sharing the papers as a picture. Nothing here waits, since Safari shares only straight after a tap.

import { need } from "../../site/elements.js";
import { paint } from "./painting.js";

const TYPE = "image/png";
const NAME = `${document.title}.png`;
const canShare = navigator.canShare?.({ files: [new File([], NAME, { type: TYPE })] });

/** As a data URL. It is painted from a copy, which is as wide on a phone as on a tablet. */
function picture() {
  const copy = /** @type {HTMLElement} */ (need("#certificate").cloneNode(true));
  copy.classList.add("for-picture");
  document.body.append(copy);
  const canvas = paint(copy);
  copy.remove();
  return canvas.toDataURL(TYPE);
}

function pictureFile() {
  const bytes = Uint8Array.from(atob(picture().split(",")[1] ?? ""), (each) => each.charCodeAt(0));
  return new File([bytes], NAME, { type: TYPE });
}

function download() {
  Object.assign(document.createElement("a"), { href: picture(), download: NAME }).click();
}

/** On iOS's Home Screen a download has no way back, and plain HTTP has no share sheet. */
function showToHold() {
  const place = need("#to-hold");
  place.querySelector("img")?.remove();
  place.append(Object.assign(new Image(), { src: picture(), alt: document.title }));
  place.hidden = false;
  place.focus();
}

const save = navigator.standalone ? showToHold : download;

function share() {
  navigator.share?.({ files: [pictureFile()] }).catch((error) => {
    // The sheet was closed, or is open already.
    if (!["AbortError", "InvalidStateError"].includes(error.name)) save();
  });
}

/** @param {string} selector @param {() => void} action */
function offer(selector, action) {
  const button = need(selector);
  button.hidden = false;
  button.addEventListener("click", action);
}

offer("#save-picture", save);
if (canShare) offer("#share-picture", share);
