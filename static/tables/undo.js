// While taps wait, Undo is about the last of them, and not about the move that the fragment names.

import { find } from "../site/elements.js";
import { waiting } from "./outbox.js";
import { lastUndoable } from "./queue.js";

const FLICKER_MS = 250;

function relabel() {
  const label = find("#undo-waiting");
  const tap = lastUndoable(waiting());
  if (label) label.textContent = tap ? `${label.dataset.word} ${tap.label}` : "";
}

document.addEventListener("outbox:changed", ({ detail: { taps } }) => setTimeout(relabel, taps.length && FLICKER_MS));
