// Loads what pictures and rooms need, once the table shows one.

import { find } from "../site/elements.js";

function load() {
  if (find("#viewer")) import("./rooms/viewer.js");
  if (find("#spread")) import("./rooms/spread.js");
}

load();
document.addEventListener("table:shown", load);
