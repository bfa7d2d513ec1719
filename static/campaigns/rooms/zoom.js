// Zooming a picture by a tap or a pinch. Its frame scrolls, so the browser does the panning.

const MOST = 6;
const BY_A_TAP = 2.5;
const BY_A_BUTTON = 1.6;

/** @param {TouchList} fingers @returns {{ apart: number, middle: Point }} */
function gripOf({ 0: one, 1: two }) {
  return {
    apart: Math.max(1, Math.hypot(one.clientX - two.clientX, one.clientY - two.clientY)),
    middle: [(one.clientX + two.clientX) / 2, (one.clientY + two.clientY) / 2],
  };
}

export class Zoom {
  #level = 1;
  #apart = 1;
  #listening = new AbortController();
  #resizing = new ResizeObserver(() => this.#size());

  /** @param {HTMLElement} frame @param {HTMLImageElement} picture @param {Size} shape */
  constructor(frame, picture, shape) {
    this.frame = frame;
    this.picture = picture;
    this.shape = shape;
    const options = { signal: this.#listening.signal, passive: false };
    picture.addEventListener("click", ({ x, y }) => this.#to(this.#level > 1 ? 1 : BY_A_TAP, [x, y]));
    frame.addEventListener("touchstart", (event) => this.#pinch(event), options);
    frame.addEventListener("touchmove", (event) => this.#pinch(event), options);
    this.#resizing.observe(frame, { box: "border-box" });
    this.#size();
  }

  stop() {
    this.#listening.abort();
    this.#resizing.disconnect();
  }

  /** @param {boolean} isIn */
  step(isIn) {
    const { x, y, width, height } = this.frame.getBoundingClientRect();
    this.#to(this.#level * (isIn ? BY_A_BUTTON : 1 / BY_A_BUTTON), [x + width / 2, y + height / 2]);
  }

  /** @param {TouchEvent} event */
  #pinch(event) {
    if (event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const { apart, middle } = gripOf(event.touches);
    if (event.type === "touchmove") this.#to((this.#level * apart) / this.#apart, middle);
    this.#apart = apart;
  }

  /** What is at that point of the screen stays there. @param {number} level @param {Point} point */
  #to(level, [x, y]) {
    const before = this.picture.getBoundingClientRect();
    this.#level = Math.min(Math.max(level, 1), MOST);
    this.#size();
    const after = this.picture.getBoundingClientRect();
    const growth = after.width / before.width;
    this.frame.scrollBy(after.x + (x - before.x) * growth - x, after.y + (y - before.y) * growth - y);
  }

  #size() {
    const [width, height] = this.shape;
    const room = this.frame.getBoundingClientRect();
    const scale = this.#level * Math.min(room.width / width, room.height / height);
    this.picture.width = width * scale;
    this.picture.height = height * scale;
    this.picture.classList.toggle("is-zoomed", this.#level > 1);
  }
}
