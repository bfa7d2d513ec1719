// Passing a gate ends the turn, so an impatient second tap would move the next player's token too.

import { shell } from "../tables/screen.js";

const REST_MS = 2000;

let rested = 0;

document.addEventListener("tap:made", ({ detail: { tap } }) => {
  if (!tap.action.endsWith("/gate/")) return;
  shell.classList.add("gate-rests");
  clearTimeout(rested);
  rested = setTimeout(() => shell.classList.remove("gate-rests"), REST_MS);
});
