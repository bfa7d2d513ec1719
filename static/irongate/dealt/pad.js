// Each action gets a new easel, and with it a clean sheet. The device stores only the last drawing.

import { Pad } from "../../pad/pad.js";
import { find } from "../../site/elements.js";

/** @type {HTMLElement | undefined} */
let easel;

function adopt() {
  const shown = find("#easel");
  if (shown && shown !== easel) new Pad(shown, "action-drawing", shown.dataset.about ?? "");
  easel = shown;
}

adopt();
document.addEventListener("table:shown", adopt);
