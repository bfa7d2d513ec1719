// The panel's fields. Each has `data-field`, its name on the server, and `data-seen`, what is stored there.

import { find, findAll } from "../site/elements.js";

/** @type {WeakMap<HTMLElement, string>} The stored value that each field's text stands for. */
const standsFor = new WeakMap();

/** @param {ParentNode} [within] */
const allFields = (within) => findAll("[data-field]", HTMLElement, within);

/** @param {string} name @param {ParentNode} [within] */
const fieldNamed = (name, within) => allFields(within).find((field) => field.dataset.field === name);

/** @param {HTMLElement} field @returns {field is HTMLInputElement | HTMLTextAreaElement} */
const isTyped = (field) => field.matches("textarea, input:not([type])");

/** @param {HTMLElement} field */
const ticksOf = (field) =>
  field instanceof HTMLInputElement ? [field] : findAll("[type=radio]", HTMLInputElement, field);

/** @param {HTMLElement} field */
function typedIn(field) {
  if (isTyped(field)) return field.value;
  const chosen = find("[type=hidden]", HTMLInputElement, field) ?? ticksOf(field).find((tick) => tick.checked);
  return chosen?.value ?? "";
}

/** @param {HTMLElement} field @param {string} value */
function write(field, value) {
  if (!isTyped(field)) {
    for (const tick of ticksOf(field)) tick.checked = tick.value === value;
  } else if (field.value !== value) {
    const { selectionStart, selectionEnd } = field;
    field.value = value;
    if (field === document.activeElement) field.setSelectionRange(selectionStart, selectionEnd);
  }
}

/** A hidden copy of its text gives a text area its height. @param {HTMLElement} field */
export function grow(field) {
  if (field instanceof HTMLTextAreaElement) field.parentElement?.setAttribute("data-text", field.value);
}

/** @param {HTMLElement} field @returns {Edit} */
export function editIn(field) {
  const { field: name = "", seen = "", label, whole } = field.dataset;
  const value = typedIn(field);
  const isHalfTyped = whole !== undefined && !new RegExp(`^(${whole})$`).test(value);
  return { field: name, seen, value, label: `${find("#panel")?.dataset.name} · ${label}`, isHalfTyped };
}

/** @param {string} name @param {string} stored */
export function noteSaved(name, stored) {
  for (const field of allFields().filter((each) => each.dataset.field === name)) {
    field.dataset.seen = stored;
    standsFor.set(field, stored);
  }
}

/**
 * A picture's control is never morphed, so one that is out of date makes way for the server's.
 * The others learn what description is stored.
 * @param {ParentNode} fresh @param {Map<string, Edit>} waiting
 */
export function dropStalePictures(fresh, waiting) {
  for (const field of findAll("[data-field][data-keep]")) {
    const name = field.dataset.field ?? "";
    const isInUse = waiting.has(name) || find("[aria-busy=true]", HTMLElement, field);
    if (!isInUse && typedIn(field) !== fieldNamed(name, fresh)?.dataset.seen) field.remove();
  }
  for (const text of findAll("picture-field [data-field]")) {
    text.dataset.seen = (fieldNamed(text.dataset.field ?? "", fresh) ?? text).dataset.seen;
  }
}

/** Shows what is stored, except where the author is ahead of it. @param {Map<string, Edit>} waiting */
export function fillFields(waiting) {
  for (const field of allFields()) {
    const { field: name = "", seen = "" } = field.dataset;
    const edit = waiting.get(name);
    // A space that was just typed is not stored, and must not be taken from under the caret.
    const isBeingTyped = field === document.activeElement && !field.inputMode && standsFor.get(field) === seen;
    if (edit || !isBeingTyped) write(field, edit?.value ?? seen);
    standsFor.set(field, seen);
    if (edit?.stuck && isTyped(field)) field.setAttribute("aria-invalid", "true");
    else field.removeAttribute("aria-invalid");
    grow(field);
  }
}
