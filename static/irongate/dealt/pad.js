// The drawing pad. Its strokes live in this page alone: nothing here is stored or sent.

import { closest, find, need } from "../../site/elements.js";

const LINE_PX = 6;

/** @type {HTMLCanvasElement | undefined} */
let canvas;
/** @type {Stroke[]} */
let strokes = [];
/** @type {Map<number, Stroke>} By pointer. */
const drawing = new Map();

const resizing = new ResizeObserver(() => canvas?.isConnected && redraw());

/** @param {Stroke} stroke */
function trace({ colour, points }, from = 0) {
  const pen = canvas?.getContext("2d");
  if (!pen) return;
  Object.assign(pen, {
    strokeStyle: colour,
    lineWidth: LINE_PX * devicePixelRatio,
    lineCap: "round",
    lineJoin: "round",
  });
  pen.beginPath();
  const { width } = pen.canvas;
  const [first, ...rest] = points.slice(from);
  pen.moveTo(first[0] * width, first[1] * width);
  for (const [x, y] of rest) pen.lineTo(x * width, y * width);
  pen.stroke();
}

function redraw() {
  if (!canvas) return;
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  for (const stroke of strokes) trace(stroke);
}

/** @param {Stroke} stroke @param {PointerEvent} event */
function extend(stroke, { clientX, clientY }) {
  if (!canvas) return;
  const { left, top, width } = canvas.getBoundingClientRect();
  const [x, y] = [(clientX - left) / width, (clientY - top) / width];
  // A line of no length is not drawn everywhere, and a tap should leave a dot.
  if (!stroke.points.length) stroke.points.push([x - 0.0001, y]);
  stroke.points.push([x, y]);
  trace(stroke, stroke.points.length - 2);
}

// Each action gets a new canvas, and with it a clean sheet.
function adopt() {
  const shown = find("#sheet", HTMLCanvasElement);
  if (shown === canvas) return;
  [canvas, strokes] = [shown, []];
  drawing.clear();
  resizing.disconnect();
  if (canvas) resizing.observe(canvas);
}

document.addEventListener("pointerdown", (event) => {
  if (event.target !== canvas) return;
  canvas.setPointerCapture(event.pointerId);
  const stroke = { colour: getComputedStyle(need(".pen:has(:checked)")).color, points: [] };
  strokes.push(stroke);
  drawing.set(event.pointerId, stroke);
  extend(stroke, event);
});

document.addEventListener("pointermove", (event) => {
  const stroke = drawing.get(event.pointerId);
  if (stroke) extend(stroke, event);
});

document.addEventListener("pointerup", (event) => drawing.delete(event.pointerId));
document.addEventListener("pointercancel", (event) => drawing.delete(event.pointerId));

document.addEventListener("click", (event) => {
  const tool = closest(event, "[data-rub-out]");
  if (!tool) return;
  strokes = tool.dataset.rubOut === "last" ? strokes.slice(0, -1) : [];
  redraw();
});

adopt();
document.addEventListener("table:shown", adopt);
