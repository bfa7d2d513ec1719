// The entry for the page that says "nothing here". If a table was here, it names the taps that never reached it.

import { need } from "../site/elements.js";
import { storedTaps } from "./queue.js";

const taps = storedTaps(`outbox:${location.pathname}`);
need("#lost-taps").hidden = !taps.length;
for (const { label } of taps) {
  need("#lost-taps ol").append(Object.assign(document.createElement("li"), { textContent: label }));
}
