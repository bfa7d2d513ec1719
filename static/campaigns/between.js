// The screens between stories. A story's first load does without the recap's script, as the recap itself can.

import { closest, find } from "../site/elements.js";

const load = () => import("./recap.js").catch(() => {});
const loadIfBetween = () => find("#table .between") && load();
loadIfBetween();
document.addEventListener("table:shown", loadIfBetween);
document.addEventListener("focusin", (event) => closest(event, "[data-recap]") && load());

// The case file's "Begin story" leads straight to the set-up.
if (location.hash === "#set-up") {
  history.replaceState(null, "", location.pathname);
  find("#set-up", HTMLDialogElement)?.showModal();
}
