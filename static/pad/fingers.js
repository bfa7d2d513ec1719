// What the fingers on a canvas are doing. Each draws a line, unless two may pinch.

import { distance } from "./geometry.js";

// The two fingers of a pinch never land together. A line no longer than this was the first of them.
const SLIP_PX = 40;

/** @param {HTMLCanvasElement} canvas @param {FingerWatcher} watcher @param {boolean} mayPinch */
export function followFingers(canvas, watcher, mayPinch) {
  /** @type {Map<number, { at: Point, travelled: number, stroke?: Stroke }>} By pointer. */
  const fingers = new Map();
  const places = () => [...fingers.values()].map(({ at }) => at);

  /** @param {PointerEvent} event @returns {Point} */
  function placeOf({ clientX, clientY }) {
    const { left, top } = canvas.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  function stopDrawing() {
    for (const finger of fingers.values()) {
      if (finger.stroke && finger.travelled < SLIP_PX) watcher.takeBack(finger.stroke);
      finger.stroke = undefined;
    }
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    // The lifting of a finger can go unheard, as when the dialog closes under it.
    if (event.isPrimary) fingers.clear();
    canvas.setPointerCapture(event.pointerId);
    const at = placeOf(event);
    const isPinch = mayPinch && fingers.size > 0;
    if (isPinch) stopDrawing();
    fingers.set(event.pointerId, { at, travelled: 0, stroke: isPinch ? undefined : watcher.begin(at) });
  });

  canvas.addEventListener("pointermove", (event) => {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    const [before, at] = [places(), placeOf(event)];
    finger.travelled += distance(finger.at, at);
    finger.at = at;
    if (finger.stroke) watcher.extend(finger.stroke, at);
    else if (fingers.size > 1) watcher.pinch(before, places());
  });

  /** @param {PointerEvent} event */
  const lift = ({ pointerId }) => fingers.delete(pointerId) && watcher.lifted();
  canvas.addEventListener("pointerup", lift);
  canvas.addEventListener("pointercancel", lift);
}
