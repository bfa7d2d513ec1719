// The entry for a campaign's page.

import { find } from "../site/elements.js";
import "./clock.js";
import "./focus.js";
import "./keypad.js";
import "./sound.js";
import "./waiting.js";

// On a phone, what a move did is seen on the first tab. Pause keeps its place, for the Resume that follows.
document.addEventListener("tap:made", ({ detail: { tap } }) => {
  const firstTab = find("#tab-code", HTMLInputElement);
  if (firstTab && !/\/(pause|undo)\/$/.test(tap.action) && !document.querySelector("dialog[open]"))
    firstTab.checked = true;
});
