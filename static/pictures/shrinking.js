// Making a file into a picture that a box can hold: small, upright, and with none of the camera's metadata.

import { scaledDown } from "../pad/geometry.js";

const LONGEST_PX = 2000;
const QUALITY = 0.85;
const SMALLER = 0.8;
// Up to this, a drawing keeps its sharp edges. A larger PNG is most likely a photo.
const LARGEST_OPAQUE_PNG = 400 * 1024;
const BYTES_TO_TELL_THE_KIND = 512;
const [PNG, JPEG] = ["image/png", "image/jpeg"];
/** @type {Record<string, string | undefined>} */
const TYPES = { png: PNG, jpg: JPEG, jpeg: JPEG, webp: "image/webp" };

/** @param {string} name */
const endingOf = (name) => name.slice(name.lastIndexOf(".") + 1).toLowerCase();

/**
 * The server judges what comes of it, so a file that is no picture is passed on for it to say why.
 * @param {File} file
 * @param {{ mostBytes: number, keepName: boolean }} wanted A name that is kept also fixes the format.
 */
export async function shrunk(file, { mostBytes, keepName }) {
  const ending = endingOf(file.name);
  const asItIs = (length = mostBytes + 1) => new File([file.slice(0, length)], file.name);
  if (ending === "svg" || (keepName && !TYPES[ending])) return asItIs();
  // A bitmap follows the file's EXIF orientation. An <img> would too, but the CSP allows it no blob.
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (!bitmap) return asItIs(BYTES_TO_TELL_THE_KIND);
  const type = keepName ? TYPES[ending] : undefined;
  const blob = await fitted(bitmap, mostBytes, (pen) => (type ? encoded(pen, type) : inBestFormat(pen, TYPES[ending])));
  // Safari gives a PNG when it is asked for WebP.
  if (keepName) return blob.type === type ? new File([blob], file.name) : asItIs();
  return new File([blob], `${file.name.replace(/\.[^.]*$/, "") || "picture"}.${blob.type === PNG ? "png" : "jpg"}`);
}

/** @param {ImageBitmap} bitmap @param {number} mostBytes @param {(pen: CanvasRenderingContext2D) => Promise<Blob>} encode */
async function fitted(bitmap, mostBytes, encode) {
  const canvas = document.createElement("canvas");
  try {
    for (let longest = Math.min(LONGEST_PX, Math.max(bitmap.width, bitmap.height)); ; longest *= SMALLER) {
      const [width, height] = scaledDown([bitmap.width, bitmap.height], longest);
      const pen = Object.assign(canvas, { width, height }).getContext("2d");
      if (!pen) throw new Error("There is no memory for a canvas.");
      Object.assign(pen, { imageSmoothingQuality: "high" }); // an older Firefox ignores it
      pen.drawImage(bitmap, 0, 0, width, height);
      const blob = await encode(pen);
      if (blob.size <= mostBytes) return blob;
    }
  } finally {
    bitmap.close();
    canvas.width = 0; // iOS is slow to free a canvas, and allows only so many
  }
}

/** @param {CanvasRenderingContext2D} pen @param {string | undefined} typeOfFile */
async function inBestFormat(pen, typeOfFile) {
  if (isTransparent(pen)) return encoded(pen, PNG);
  const png = typeOfFile === JPEG ? undefined : await encoded(pen, PNG);
  return png && png.size <= LARGEST_OPAQUE_PNG ? png : encoded(pen, JPEG);
}

/** @param {CanvasRenderingContext2D} pen */
function isTransparent(pen) {
  const { data } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  for (let alpha = 3; alpha < data.length; alpha += 4) if (data[alpha] < 255) return true;
  return false;
}

/** @param {CanvasRenderingContext2D} pen @param {string} type @returns {Promise<Blob>} */
const encoded = ({ canvas }, type) =>
  new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("It could not be encoded."))), type, QUALITY);
  });
