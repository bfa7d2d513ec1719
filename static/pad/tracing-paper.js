// A pad with a photo under it, and the buttons that turn, mirror, zoom and move the two together.

import { closest, findAll, need } from "../site/elements.js";
import { blankSheet, isBlank, replaced } from "./drawing.js";
import { flipped, sheetSize, shifted, turned, ZOOMS, zoomed } from "./geometry.js";
import { Pad } from "./pad.js";
import { copyPicture, readPhoto } from "./photo.js";
import { PhotoStore } from "./photo-store.js";

/** @type {Record<string, Point>} */
const DIRECTIONS = { up: [0, -1], left: [-1, 0], right: [1, 0], down: [0, 1] };

/** @implements {PadOwner} */
export class TracingPaper {
  #photos;
  #pad;
  /** @type {{ name?: string, picture?: ImageBitmap }} The photo on show, or on its way. */
  #photo = {};

  /** @param {HTMLDialogElement} dialog @param {string} storageKey @param {string} about */
  constructor(dialog, storageKey, about) {
    this.dialog = dialog;
    this.about = about;
    this.#photos = new PhotoStore(storageKey);
    this.#pad = new Pad(dialog, storageKey, about, this);
    const camera = need("[type=file]", HTMLInputElement, dialog);
    camera.addEventListener("change", () => {
      if (camera.files?.length) this.#lay(readPhoto(camera.files[0]));
      camera.value = ""; // or the same file could not be chosen again
    });
    dialog.addEventListener("click", (event) => this.#useTool(closest(event, "button")?.dataset ?? {}));
  }

  open() {
    if (!this.dialog.open) this.dialog.showModal();
    this.#pad.catchUp();
  }

  /** The picture that is there already keeps its lines. @param {Traceable} picture */
  trace(picture) {
    const name = picture.image.src;
    if (this.#pad.sheet.photo !== name) this.#lay(copyPicture(picture), name);
  }

  /** @param {CanvasRenderingContext2D} pen */
  underlay(pen) {
    const { photo, size } = this.#pad.sheet;
    if (photo !== this.#photo.name) this.#fetchPhoto(photo);
    if (this.#photo.picture) pen.drawImage(this.#photo.picture, -size[0] / 2, -size[1] / 2, ...size);
  }

  keep() {
    const { sheet, previous } = this.#pad.drawing;
    return this.#photos.keepOnly([sheet.photo, previous?.photo]);
  }

  changed() {
    const { sheet } = this.#pad;
    const { mirrored, zoom } = sheet.pose;
    /** @param {string} tool @param {string} state @param {boolean} holds */
    const mark = (tool, state, holds) =>
      need(`[data-pad=${tool}]`, HTMLElement, this.dialog).setAttribute(`aria-${state}`, String(holds));
    mark("mirror", "pressed", mirrored);
    mark("zoom-out", "disabled", zoom === ZOOMS[0]);
    mark("zoom-in", "disabled", zoom === ZOOMS.at(-1));
    mark("blank", "disabled", isBlank(sheet));
    need(".tracing-hint", HTMLElement, this.dialog).hidden = !isBlank(sheet) || zoom > 1;
    for (const arrow of findAll("[data-look]", HTMLElement, this.dialog)) arrow.hidden = zoom <= 1;
  }

  /** @param {DOMStringMap} button */
  #useTool({ pad: tool, look }) {
    const pad = this.#pad;
    const { sheet, frame } = pad;
    if (look) pad.amend({ pose: shifted(sheet, frame, DIRECTIONS[look]) });
    if (tool === "turn") pad.amend({ pose: turned(sheet.pose) });
    if (tool === "mirror") pad.amend({ pose: flipped(sheet.pose) });
    if (tool === "zoom-in") pad.amend({ pose: zoomed(sheet, frame, "in") });
    if (tool === "zoom-out") pad.amend({ pose: zoomed(sheet, frame, "out") });
    if (tool === "blank") pad.change(replaced(pad.drawing, blankSheet()));
    if (tool === "close") this.dialog.close();
  }

  /** @param {Promise<Photo>} coming @param {string} [name] */
  async #lay(coming, name) {
    const pad = this.#pad;
    const photo = await coming.catch(() => pad.warn("no-picture"));
    if (!photo) return;
    for (const notice of findAll("[data-trouble]:not([data-trouble=unsaved])", HTMLElement, this.dialog)) {
      notice.hidden = true;
    }
    const sheet = { ...blankSheet(), size: sheetSize(photo.shape), photo: this.#photos.add(photo.jpeg, name) };
    pad.change(replaced(pad.drawing, sheet));
  }

  /** @param {string} [name] */
  async #fetchPhoto(name) {
    this.#photo.picture?.close();
    this.#photo = { name };
    if (!name) return;
    const picture = await this.#photos.picture(name).catch(() => undefined);
    if (name !== this.#photo.name) return;
    this.#photo.picture = picture;
    if (picture) this.#pad.redraw();
    else this.#pad.warn("photo-lost");
  }
}
