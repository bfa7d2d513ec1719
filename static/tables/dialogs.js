// A dialog closes as soon as its move is tapped. It comes back if there is something in it to read:
// a fault in what was typed, or what the move has revealed.

import { isLate } from "./notices.js";

const dialogs = new Map();

document.addEventListener("tap:made", ({ detail: { tap, form } }) => {
  const dialog = form.closest("dialog");
  dialog?.close();
  if (dialog) dialogs.set(tap.id, dialog);
});

document.addEventListener("tap:answered", ({ detail: { tap, form, outcome } }) => {
  const dialog = dialogs.get(tap.id);
  dialogs.delete(tap.id);
  if (!dialog?.isConnected || dialog.open) return;
  const fault = form.querySelector(".fault");
  if (outcome === "made") {
    form.reset();
    fault?.replaceChildren();
    if (dialog.querySelector("[data-reveal]") && !isLate(tap)) dialog.showModal();
  } else if (fault && !isLate(tap)) {
    const notice = document.querySelector("#notices .notice:last-child");
    fault.innerText = notice.innerText.replace(/\n+/g, "\n");
    notice.remove();
    dialog.showModal();
  }
});
