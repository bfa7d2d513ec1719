// The page is left only once all is saved, or its author has agreed to go without.

import { closest } from "../site/elements.js";
import { isAllSaved, saveAll } from "./saving.js";
import { inTurn } from "./server.js";
import { agreesToLeave } from "./status.js";

let hasAgreed = false;

/** @param {Event} event @param {() => void} leave */
async function saveAndLeave(event, leave) {
  event.preventDefault();
  await inTurn(saveAll);
  hasAgreed = !isAllSaved() && agreesToLeave();
  if (isAllSaved() || hasAgreed) leave();
}

// On the window, these come after whatever deals with a link or a form in place.
addEventListener("click", (event) => {
  const link = closest(event, "a:not([target])");
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (link instanceof HTMLAnchorElement && !event.defaultPrevented && !opensElsewhere && !isAllSaved()) {
    saveAndLeave(event, () => location.assign(link.href));
  }
});

// It waits for a card that is still being opened too, since that is where play begins.
addEventListener("submit", (event) => {
  if (closest(event, "#trial")) saveAndLeave(event, () => document.forms.namedItem("trial")?.submit());
});

addEventListener("pageshow", () => (hasAgreed = false));

addEventListener("beforeunload", (event) => {
  if (isAllSaved() || hasAgreed) return;
  event.preventDefault();
  event.returnValue = true; // for Chrome before 119
  inTurn(saveAll);
});
