// The fragment knows nothing of taps that are not saved yet. Where they change what the next tap means, say so.

import { shell, table } from "../tables/screen.js";

document.addEventListener("outbox:changed", ({ detail: { taps } }) => {
  const actions = taps.map((tap) => tap.action.split("/").at(-2) ?? "");
  // So that a group without a connection can resume after pausing.
  shell.dataset.waiting = actions.filter((action) => action === "pause" || action === "resume").pop() ?? "";

  const hasHadHint = actions.includes("hint") || table.querySelector(".ticks tr:nth-child(2) .ticked");
  const movesOn = actions.some((action) => ["hint", "code", "confirm", "solved", "retrace"].includes(action));
  shell.classList.toggle("prices-unknown", Boolean(hasHadHint && movesOn));
});
