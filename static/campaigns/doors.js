// A door swings as it is tapped, and a new one appears, whether or not the tap is saved yet.

import { find, findAll, need } from "../site/elements.js";
import { waiting } from "../tables/outbox.js";
import { fieldOf, isMove, undoable } from "../tables/queue.js";

/** @param {string} room */
function addDoor(room) {
  const copy = document.importNode(need("#waiting-door", HTMLTemplateElement).content, true);
  const door = need(".door", HTMLElement, copy);
  door.textContent = door.dataset.room = room;
  door.dataset.label += ` ${room}`;
  need("[name=envelope]", HTMLInputElement, copy).value = room;
  need("#new-door").before(copy);
}

function show() {
  if (!find("#doors")) return;
  const taps = undoable(waiting()).filter((tap) => isMove(tap, "envelope"));
  const states = new Map(taps.map((tap) => [String(Number(fieldOf(tap, "envelope"))), fieldOf(tap, "state")]));
  for (const room of states.keys()) if (Number(room) > 0 && !find(`[data-room="${room}"]`)) addDoor(room);
  const opened = taps.findLast((tap) => fieldOf(tap, "state") === "open");
  if (opened) need("#items-room", HTMLInputElement).defaultValue = fieldOf(opened, "envelope");
  for (const door of findAll("[data-room]", HTMLButtonElement)) {
    const state = states.get(door.dataset.room ?? "") ?? door.dataset.saved;
    if (!state) door.closest("li")?.remove();
    door.dataset.state = state;
    door.value = state === "open" ? "put_back" : "open";
    door.setAttribute("aria-pressed", String(state === "open"));
  }
}

document.addEventListener("outbox:changed", show);
document.addEventListener("table:shown", show);
