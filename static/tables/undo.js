// While taps wait, Undo is about the last of them, and not about the move that the fragment names.

import { waiting } from "./outbox.js";

const FLICKER_MS = 250;

export const isUndo = (action) => action.endsWith("/undo/");

export function waitingUndoable() {
  const undoable = [];
  for (const tap of waiting()) {
    if (isUndo(tap.action)) undoable.pop();
    else if (!tap.passedOver) undoable.push(tap);
  }
  return undoable.pop();
}

function relabel() {
  const label = document.getElementById("undo-waiting");
  const tap = waitingUndoable();
  if (label) label.textContent = tap ? `${label.dataset.word} ${tap.label}` : "";
}

document.addEventListener("outbox:changed", ({ detail: { taps } }) => setTimeout(relabel, taps.length && FLICKER_MS));
