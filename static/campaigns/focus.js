// Where attention goes when the screen changes. A screen reader would otherwise miss the end of a story, and a
// keyboard would lose its place whenever the button that it pressed has gone.

import { find } from "../site/elements.js";
import { table } from "../tables/screen.js";

let heading = table.querySelector("h1");
let hadFocus = false;

document.addEventListener("tap:made", () => (hadFocus = Boolean(document.activeElement?.matches(":focus-visible"))));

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
