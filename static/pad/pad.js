// A sheet to draw on, and its pens. The drawing is stored on this device, and never sent.

import { closest, findAll, need } from "../site/elements.js";
import { canBringBack, clearedOrBroughtBack, isBlank, storedDrawing } from "./drawing.js";
import { followFingers } from "./fingers.js";
import { matrix, pinched, pixelsPerUnit, sheetSize, toSheet } from "./geometry.js";

const LINE_PX = 5;

/** @param {number} units */
const rounded = (units) => Math.round(units * 10) / 10;

export class Pad {
  #root;
  #canvas;
  #storageKey;
  #owner;
  #isSaved = true;

  /** Only a pad with an owner can be pinched.
   * @param {HTMLElement} root @param {string} storageKey @param {string} about @param {PadOwner} [owner] */
  constructor(root, storageKey, about, owner) {
    this.#root = root;
    this.#canvas = need("canvas", HTMLCanvasElement, root);
    this.#storageKey = storageKey;
    this.#owner = owner;
    this.drawing = storedDrawing(storageKey, about);
    followFingers(this.#canvas, this.#fingerWatcher(), Boolean(owner));
    root.addEventListener("click", (event) => this.#useTool(closest(event, "[data-pad]")?.dataset.pad));
    new ResizeObserver(() => this.redraw()).observe(this.#canvas);
  }

  get sheet() {
    return this.drawing.sheet;
  }

  /** @returns {Size} */
  get frame() {
    const { width, height } = this.#canvas.getBoundingClientRect();
    return [width, height];
  }

  /** Takes up what another tab has drawn, unless that would lose lines that only this one has. */
  catchUp() {
    if (this.#isSaved) this.drawing = storedDrawing(this.#storageKey, this.drawing.about);
    this.redraw();
  }

  /** @param {Drawing} drawing */
  change(drawing) {
    this.drawing = drawing;
    this.redraw();
    this.#save();
  }

  /** @param {Partial<Sheet>} changes */
  amend(changes) {
    this.change({ ...this.drawing, sheet: { ...this.sheet, ...changes } });
  }

  /** Shows one of the notices that the sheet holds ready, or none. @param {string} [trouble] */
  warn(trouble) {
    for (const notice of findAll("[data-trouble]", HTMLElement, this.#root)) {
      notice.hidden = notice.dataset.trouble !== trouble;
    }
  }

  redraw() {
    const { frame, sheet } = this;
    const pen = this.#canvas.getContext("2d");
    if (!(pen && frame[0] && frame[1])) return;
    if (isBlank(sheet)) sheet.size = sheetSize(frame, sheet.pose);
    const [width, height] = frame.map((length) => Math.round(length * devicePixelRatio));
    // Sizing a canvas takes fresh memory, which a pinch would do many times a second.
    if (pen.canvas.width !== width || pen.canvas.height !== height) Object.assign(pen.canvas, { width, height });
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    pen.scale(width / frame[0], height / frame[1]);
    pen.transform(...matrix(sheet, frame));
    this.#owner?.underlay(pen);
    for (const stroke of sheet.strokes) this.#trace(stroke);
    this.#showTools();
  }

  #showTools() {
    need(".pens", HTMLElement, this.#root).classList.toggle("can-bring-back", canBringBack(this.drawing));
    this.#owner?.changed();
  }

  /** @param {string} [tool] */
  #useTool(tool) {
    if (tool === "last-line") this.amend({ strokes: this.sheet.strokes.slice(0, -1) });
    if (tool === "clear") this.change(clearedOrBroughtBack(this.drawing));
    if (tool === "dismiss") this.warn();
  }

  /** @returns {FingerWatcher} */
  #fingerWatcher() {
    return {
      begin: (at) => this.#begin(at),
      extend: (stroke, to) => this.#extend(stroke, to),
      takeBack: (stroke) => this.amend({ strokes: this.sheet.strokes.filter((other) => other !== stroke) }),
      pinch: (from, to) => {
        this.sheet.pose = pinched(this.sheet, this.frame, from, to);
        this.redraw();
      },
      lifted: () => this.#save(),
    };
  }

  /** @param {Point} at */
  #begin(at) {
    const colour = getComputedStyle(need(".pen:has(:checked)", HTMLElement, this.#root)).color;
    const stroke = { colour, width: LINE_PX / pixelsPerUnit(this.sheet, this.frame), points: [] };
    this.sheet.strokes.push(stroke);
    this.#extend(stroke, at);
    this.#showTools();
    return stroke;
  }

  /** @param {Stroke} stroke @param {Point} to */
  #extend(stroke, to) {
    const [x, y] = toSheet(this.sheet, this.frame, to);
    stroke.points.push([rounded(x), rounded(y)]);
    this.#trace({ ...stroke, points: stroke.points.slice(-2) });
  }

  /** @param {Stroke} stroke */
  #trace({ colour, width, points }) {
    const pen = this.#canvas.getContext("2d");
    if (!pen) return;
    Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: "round", lineJoin: "round" });
    pen.beginPath();
    // A line of no length is not drawn everywhere, and a tap should leave a dot.
    pen.moveTo(points[0][0] - 0.05, points[0][1]);
    for (const point of points) pen.lineTo(...point);
    pen.stroke();
  }

  // A refusal is told once, and not again with every line.
  async #save() {
    if (!this.#root.isConnected) return;
    try {
      localStorage.setItem(this.#storageKey, JSON.stringify(this.drawing));
      await this.#owner?.keep();
      need("[data-trouble=unsaved]", HTMLElement, this.#root).hidden = true;
      this.#isSaved = true;
    } catch {
      if (this.#isSaved) this.warn("unsaved");
      this.#isSaved = false;
    }
  }
}
