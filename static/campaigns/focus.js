// Where attention goes when the screen changes. A screen reader would otherwise miss the end of a story, and a
// keyboard would lose its place whenever the button that it pressed has gone.

import { find } from "../site/elements.js";
import { isMove } from "../tables/queue.js";
import { table } from "../tables/screen.js";

let heading = table.querySelector("h1");
let hadFocus = false;

document.addEventListener("tap:made", () => (hadFocus = Boolean(document.activeElement?.matches(":focus-visible"))));

// On a phone, what a move did is seen on the first tab. Pause keeps its place, for the Resume that follows.
document.addEventListener("tap:made", ({ detail: { tap } }) => {
  const firstTab = find("#tab-code", HTMLInputElement);
  if (firstTab && !isMove(tap, "pause", "undo") && !find("dialog[open]")) firstTab.checked = true;
});

document.addEventListener("table:shown", () => {
  const isNewScreen = !heading?.isConnected;
  heading = table.querySelector("h1");
  if (document.activeElement !== document.body) return;
  const next = isNewScreen ? heading : hadFocus && find("#card .card-face, #code");
  if (next) next.focus({ preventScroll: true });
});

document.addEventListener("tap:answered", ({ detail: { form } }) => {
  hadFocus = false;
  // Zoomed in, the keys and the verdict do not fit on the screen together.
  if (form?.closest("#lock")) table.querySelector("#news")?.scrollIntoView({ block: "nearest" });
});
