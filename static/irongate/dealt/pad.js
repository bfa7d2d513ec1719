// The drawing pad. Its strokes live in this page alone: nothing here is stored or sent.

const LINE_PX = 6;

let canvas = null;
let strokes = []; // each has a colour, and points as fractions of the pad's width
const drawing = new Map(); // by pointer

const resizing = new ResizeObserver(() => canvas?.isConnected && redraw());

function trace({ colour, points }, from = 0) {
  const pen = canvas.getContext("2d");
  Object.assign(pen, {
    strokeStyle: colour,
    lineWidth: LINE_PX * devicePixelRatio,
    lineCap: "round",
    lineJoin: "round",
  });
  pen.beginPath();
  const [first, ...rest] = points.slice(from).map((point) => point.map((part) => part * canvas.width));
  pen.moveTo(...first);
  for (const point of rest) pen.lineTo(...point);
  pen.stroke();
}

function redraw() {
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  for (const stroke of strokes) trace(stroke);
}

function extend(stroke, { clientX, clientY }) {
  const { left, top, width } = canvas.getBoundingClientRect();
  const point = [(clientX - left) / width, (clientY - top) / width];
  // A line of no length is not drawn everywhere, and a tap should leave a dot.
  if (!stroke.points.length) stroke.points.push([point[0] - 0.0001, point[1]]);
  stroke.points.push(point);
  trace(stroke, stroke.points.length - 2);
}

// Each action gets a new canvas, and with it a clean sheet.
function adopt() {
  const shown = document.getElementById("sheet");
  if (shown === canvas) return;
  [canvas, strokes] = [shown, []];
  drawing.clear();
  resizing.disconnect();
  if (canvas) resizing.observe(canvas);
}

document.addEventListener("pointerdown", (event) => {
  if (event.target !== canvas) return;
  canvas.setPointerCapture(event.pointerId);
  const stroke = { colour: getComputedStyle(document.querySelector(".pen:has(:checked)")).color, points: [] };
  strokes.push(stroke);
  drawing.set(event.pointerId, stroke);
  extend(stroke, event);
});

document.addEventListener("pointermove", (event) => {
  if (drawing.has(event.pointerId)) extend(drawing.get(event.pointerId), event);
});

for (const end of ["pointerup", "pointercancel"]) {
  document.addEventListener(end, (event) => drawing.delete(event.pointerId));
}

document.addEventListener("click", (event) => {
  const tool = event.target.closest("[data-rub-out]");
  if (!tool) return;
  strokes = tool.dataset.rubOut === "last" ? strokes.slice(0, -1) : [];
  redraw();
});

adopt();
document.addEventListener("table:shown", adopt);
