// Copying an element to a canvas, just as the browser has laid it out. So the picture needs no layout of its own,
// and its lines break as the page's do, in any script.

const SHARPNESS = 2;
const FONT = ["font-style", "font-weight", "font-size", "font-family"];

/** @typedef {CanvasRenderingContext2D} Pen */

/** @param {HTMLElement} element */
export function paint(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  const canvas = document.createElement("canvas");
  canvas.width = width * SHARPNESS;
  canvas.height = height * SHARPNESS;
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  pen.scale(SHARPNESS, SHARPNESS);
  pen.translate(-left, -top);
  for (const each of [element, ...element.querySelectorAll("*")]) {
    const style = getComputedStyle(each);
    pen.save();
    pen.font = FONT.map((property) => style.getPropertyValue(property)).join(" ");
    if (each instanceof SVGPathElement) paintPath(pen, each, style);
    else if (each instanceof SVGTextElement) paintLettering(pen, each, style);
    else if (each instanceof HTMLElement) {
      paintBox(pen, each, style);
      for (const node of each.childNodes) if (node instanceof Text) paintText(pen, node, style);
    }
    pen.restore();
  }
  return canvas;
}

/** @param {Pen} pen @param {HTMLElement} element @param {CSSStyleDeclaration} style */
function paintBox(pen, element, style) {
  const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
  /** @param {string} colour @param {[number, number, number, number]} area */
  const fill = (colour, ...area) => {
    pen.fillStyle = colour;
    pen.fillRect(...area);
  };
  fill(style.backgroundColor, left, top, width, height);
  fill(style.borderTopColor, left, top, width, parseFloat(style.borderTopWidth));
  fill(style.borderLeftColor, left, top, parseFloat(style.borderLeftWidth), height);
  fill(style.borderBottomColor, left, bottom, width, -parseFloat(style.borderBottomWidth));
  fill(style.borderRightColor, right, top, -parseFloat(style.borderRightWidth), height);
}

/** @param {Pen} pen @param {Text} node @param {CSSStyleDeclaration} style */
function paintText(pen, node, style) {
  pen.fillStyle = style.color;
  pen.direction = style.direction === "rtl" ? "rtl" : "ltr";
  pen.textAlign = "left";
  // Older canvases cannot space letters, so those are put down one by one.
  const pieces = style.getPropertyValue("letter-spacing") === "normal" ? lines(node) : letters(node);
  for (const piece of pieces) {
    const { left, top, width, height } = boxOf(piece);
    const words = piece.toString().replace(/[ \n]+/g, " ");
    const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = pen.measureText(words);
    const baseline = top + (height + ascent - descent) / 2;
    pen.fillText(style.textTransform === "uppercase" ? words.toUpperCase() : words, left, baseline, width);
  }
}

/** Where a word is broken, WebKit adds an empty box on the line before, which is left out. @param {Range} range */
function boxOf(range) {
  const boxes = [...range.getClientRects()].filter((box) => box.width > 0);
  if (!boxes.length) return range.getBoundingClientRect();
  const left = Math.min(...boxes.map((box) => box.left));
  const top = Math.min(...boxes.map((box) => box.top));
  const right = Math.max(...boxes.map((box) => box.right));
  const bottom = Math.max(...boxes.map((box) => box.bottom));
  return new DOMRect(left, top, right - left, bottom - top);
}

/** @param {Text} node @returns {Range[]} One for each character but the spaces. */
function letters(node) {
  return [...node.data.matchAll(/\S/gu)].map(({ 0: letter, index }) => {
    const range = new Range();
    range.setStart(node, index);
    range.setEnd(node, index + letter.length);
    return range;
  });
}

/** A whole line is painted at once, which keeps joined and right-to-left scripts in shape. @param {Text} node */
function lines(node) {
  /** @type {Range[]} */
  const found = [];
  for (const letter of letters(node)) {
    const line = found.at(-1);
    const { top, height } = boxOf(letter);
    if (line && top + height / 2 < boxOf(line).bottom) line.setEnd(node, letter.endOffset);
    else found.push(letter);
  }
  return found;
}

/** @param {Pen} pen @param {SVGPathElement} element @param {CSSStyleDeclaration} style */
function paintPath(pen, element, style) {
  const path = new Path2D(element.getAttribute("d") ?? "");
  enter(pen, element);
  if (style.fill !== "none") {
    pen.fillStyle = ink(style.fill, style);
    pen.fill(path);
  }
  if (style.stroke !== "none") {
    pen.strokeStyle = ink(style.stroke, style);
    pen.lineWidth = parseFloat(style.strokeWidth);
    pen.lineCap = pen.lineJoin = "round";
    pen.stroke(path);
  }
}

/** @param {Pen} pen @param {SVGTextElement} element @param {CSSStyleDeclaration} style */
function paintLettering(pen, element, style) {
  enter(pen, element);
  pen.fillStyle = ink(style.fill, style);
  for (const [index, letter] of [...(element.textContent ?? "")].entries()) {
    const { x, y } = element.getStartPositionOfChar(index);
    pen.fillText(letter, x, y);
  }
}

/** Takes up a drawing's own coordinates. @param {Pen} pen @param {SVGGraphicsElement} element */
function enter(pen, element) {
  const { a, b, c, d, e, f } = /** @type {DOMMatrix} */ (element.getScreenCTM());
  pen.transform(a, b, c, d, e, f);
}

/** @param {string} colour @param {CSSStyleDeclaration} style */
const ink = (colour, style) => (colour.toLowerCase() === "currentcolor" ? style.color : colour);
