// Making a camera's file, or a picture of the box, into a photo that is small enough to store and to move about.

import { scaledDown } from "./geometry.js";

const LONGEST_PX = 2400;
const QUALITY = 0.85;

/** Rejects a file that is no picture. @param {Blob} file @returns {Promise<Photo>} */
export async function readPhoto(file) {
  // A bitmap follows the file's EXIF orientation. An <img> would too, but the CSP allows it no blob.
  const picture = await createImageBitmap(file);
  return asPhoto(picture, scaledDown([picture.width, picture.height], LONGEST_PX)).finally(() => picture.close());
}

/** Only its pixels are taken, from the <img> that shows it: there an SVG can run nothing. @param {Traceable} picture */
export async function copyPicture({ image, shape }) {
  await image.decode();
  // A drawing's own size says nothing of how fine it is.
  return asPhoto(image, scaledDown([shape[0] * LONGEST_PX, shape[1] * LONGEST_PX], LONGEST_PX));
}

/** @param {CanvasImageSource} picture @param {Size} size @returns {Promise<Photo>} */
async function asPhoto(picture, [width, height]) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("There is no memory for a canvas.");
  // In a JPEG, what was transparent would be black.
  Object.assign(pen, { fillStyle: "white", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, width, height);
  pen.drawImage(picture, 0, 0, width, height);
  /** @type {Blob | null} */
  const jpeg = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", QUALITY));
  canvas.width = 0; // iOS is slow to free a canvas, and allows only so many
  if (!jpeg) throw new Error("The picture could not be encoded.");
  return { jpeg: await jpeg.arrayBuffer(), shape: [width, height] };
}
