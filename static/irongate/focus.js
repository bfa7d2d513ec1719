// Each step replaces the buttons of the one before. The keyboard follows, and the new prompt is read out with them.

import { find } from "../site/elements.js";

let wasOver = Boolean(document.getElementById("winner"));

document.addEventListener("tap:answered", () => {
  const next = find("#step :is(button, a)");
  if (next && document.activeElement === document.body) next.focus({ preventScroll: true });
});

document.addEventListener("table:shown", () => {
  const winner = document.getElementById("winner");
  if (winner && !wasOver) winner.focus();
  wasOver = Boolean(winner);
});
