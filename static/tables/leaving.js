// With the network down this page could not be loaded again, so it is left only once the server has answered.

import { closest, find } from "../site/elements.js";
import { isOffline, poll } from "./connection.js";
import { tell } from "./notices.js";

const PATIENCE_MS = 4000;

/** @type {HTMLElement | undefined} */
let outOfReach;

/** @param {Event} event @param {() => void} leave */
async function leaveIfInReach(event, leave) {
  if (event.defaultPrevented) return;
  event.preventDefault();
  if (!isOffline() && (await Promise.race([poll(), new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS))]))) {
    leave();
  } else {
    find("dialog[open]", HTMLDialogElement)?.close();
    outOfReach = tell("out-of-reach");
  }
}

document.addEventListener("connection:changed", () => isOffline() || outOfReach?.remove());

// On the window, these come after whatever deals with a link or a form in place.
addEventListener("click", (event) => {
  const link = closest(event, "a");
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  leaveIfInReach(event, () => location.assign(link.href));
});

addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!(form instanceof HTMLFormElement && submitter instanceof HTMLButtonElement) || form.method === "dialog") return;
  leaveIfInReach(event, () => {
    const { name, value } = submitter;
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
    form.submit();
  });
});
