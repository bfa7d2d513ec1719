// The fragment knows nothing of taps that are not saved yet. This shows them as they were tapped, with no
// verdict and no price: those are for the server.

import { closest, find, findAll, need, say } from "../site/elements.js";
import { tell } from "../tables/notices.js";
import { heldUp, waiting } from "../tables/outbox.js";
import { fieldOf, isMove, undoable, undoesSaved } from "../tables/queue.js";
import { clock } from "./clock.js";

/** @param {string[]} moves */
const isWaiting = (...moves) => undoable(waiting()).some((tap) => isMove(tap, ...moves));

// Which controls are on show, and so what the next tap means.
/** @param {HTMLElement} play */
function showState(play) {
  const { status } = clock();
  const movesOn = isWaiting("code", "confirm", "solved", "retrace");
  const states = {
    "is-paused": status === "paused",
    "is-ended": status === "finished",
    "is-asking": find("#question") && !movesOn && !isWaiting("mistyped", "end"),
    "is-fatal": "fatal" in play.dataset && !isWaiting("retrace"),
    "is-put-back": waiting().some((tap) => isMove(tap, "put-back")),
    "retrace-waits": isWaiting("retrace"),
    "choice-waits": isWaiting("choosing"),
    "prices-unknown": isWaiting("hint") || waiting().some(undoesSaved) || (movesOn && find("[data-row='1'] .ticked")),
  };
  for (const [name, isOn] of Object.entries(states)) play.classList.toggle(name, Boolean(isOn));

  const last = heldUp().pop();
  say(need("#last-tap strong"), last?.label ?? "");
  play.classList.toggle("held-up", Boolean(last));
}

// A tap's place is a row of the sheet (0 for errors, else the rung), the trail, or the list that its move names.
/** @param {Tap} tap */
function placeOf(tap) {
  const found = fieldOf(tap, "found");
  if (found === "yes") return "trail";
  return found || isMove(tap, "error") ? "0" : fieldOf(tap, "level") || tap.action.split(/[/-]/).at(-2);
}

function show() {
  const play = find("#play");
  if (play) showState(play);

  const taps = undoable(heldUp());
  const tapsFor = (place = "") => taps.filter((tap) => placeOf(tap) === place);
  for (const row of findAll("[data-row]")) {
    const count = tapsFor(row.dataset.row).length;
    row.classList.toggle("pencilled", count > 0);
    findAll(".tick-boxes :not(.ticked)", HTMLElement, row).forEach((box, place) => {
      box.classList.toggle("pencilled", place < count);
    });
  }
  for (const list of findAll("[data-waits]")) {
    const taps = tapsFor(list.dataset.waits);
    const ids = String(taps.map((tap) => tap.id));
    if (ids !== list.dataset.ids) list.replaceChildren(...taps.map((tap) => entry(list, tap)));
    list.dataset.ids = ids;
  }
}

/** @param {HTMLElement} list @param {Tap} tap */
function entry(list, tap) {
  const { content } = need(`#waiting-${list.dataset.as}`, HTMLTemplateElement);
  const copy = document.importNode(content, true);
  const words = fieldOf(tap, "code") || fieldOf(tap, "card") || fieldOf(tap, "text") || tap.label;
  need("span", HTMLElement, copy).textContent = words;
  const input = find("input", HTMLInputElement, copy);
  if (input) [input.value, input.dataset.at] = [words, String(tap.at)];
  return copy;
}

document.addEventListener("outbox:changed", show);
document.addEventListener("table:shown", show);

// A row that is brushed in a pause must not start the clock: Undo would not stop it again.
document.addEventListener("click", (event) => {
  if (clock().status !== "paused" || !closest(event, ".sheet-row[type=submit]:not(#row-0)")) return;
  event.preventDefault();
  tell("is-paused");
});

// A code, or a hint that was asked about, ends a pause, whether or not the pause is saved yet.
document.addEventListener("tap:made", ({ detail: { tap } }) => {
  if (!isMove(tap, "code", "hint", "unlock")) return;
  const fields = new URLSearchParams(tap.fields);
  if (clock().status === "paused") fields.set("resume", "yes");
  else fields.delete("resume");
  tap.fields = String(fields);
});
