// The clock view: the same screen, laid out to be read across a room. This device remembers it.

import { closest, find, need } from "../site/elements.js";
import { isOn, setOn } from "../site/preferences.js";

const CHOSEN = "clock-view";

const code = () => find("#code", HTMLInputElement);

// It gives way while there is a code, a question or a death to deal with.
function show() {
  const play = find("#play");
  play?.classList.toggle(CHOSEN, isOn(CHOSEN) && !code()?.value && !play.matches(".is-asking, .is-fatal"));
}

document.addEventListener("click", (event) => {
  const control = closest(event, "[data-clock-view]");
  if (!control) return;
  const isWanted = control.dataset.clockView === "on";
  setOn(CHOSEN, isWanted);
  if (isWanted) Object.assign(need("#code"), { value: "" }).dispatchEvent(new Event("input", { bubbles: true }));
  show();
  if (!control.offsetParent) need(isWanted ? "#to-keypad" : "#enlarge").focus();
});

show();
for (const change of ["table:shown", "outbox:changed", "input"]) document.addEventListener(change, show);
