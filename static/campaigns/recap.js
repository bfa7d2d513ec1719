// Each answer of a recap saves itself, and alone, so that two people can write at once and nothing waits for a button.

import { closest, find, findAll, say } from "../site/elements.js";
import { waiting } from "../tables/outbox.js";
import { fieldOf, isMove } from "../tables/queue.js";
import { shell, tableUrl } from "../tables/screen.js";

const PAUSE_MS = 1500;

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Field */

/** @type {Map<Field, string>} Typed in and not sent yet, each with its story: the form may be gone by then. */
const unsent = new Map();
/** @type {WeakSet<Field>} The server did not take these, so they keep what was typed. */
const refused = new WeakSet();
/** @type {HTMLElement | null} In which a name has just been tapped. */
let chooser = null;
let pause = 0;

/** @param {unknown} element @returns {element is Field} */
const isField = (element) => element instanceof HTMLElement && "recap" in element.dataset;
const fields = () => findAll("[data-recap]").filter(isField);
/** @param {Field} field */
const storyOf = ({ form }) => (form && find("[name=story]", HTMLInputElement, form)?.value) ?? "";
/** @param {string} text */
const tidied = (text) => text.replace(/\s+/g, " ").trim();
/** @param {Tap} tap @param {Field} field */
const isAbout = (tap, field) =>
  isMove(tap, "recap") && fieldOf(tap, "story") === storyOf(field) && new URLSearchParams(tap.fields).has(field.name);

function save() {
  clearTimeout(pause);
  for (const [field, story] of unsent) {
    send(story, field.name, tidied(field.value));
    unsent.delete(field);
  }
  show();
}

// Through a form of its own, as any other tap.
/** @param {string} story @param {string} name @param {string} value */
function send(story, name, value) {
  const [holder, form] = [document.createElement("div"), document.createElement("form")];
  holder.dataset.passedOver = form.dataset.move = "";
  form.action = `${tableUrl}recap/`;
  for (const input of [
    { type: "hidden", name: "story", value: story },
    { name, value },
  ]) {
    form.append(Object.assign(document.createElement("input"), input));
  }
  shell.appendChild(holder).append(form);
  form.dispatchEvent(new Event("submit", { bubbles: true, cancelable: true }));
  holder.remove();
}

// A field that has been typed in no longer follows the fragment by itself.
function show() {
  for (const field of fields()) {
    const tap = waiting().findLast((each) => isAbout(each, field));
    const isOwn = unsent.has(field) || refused.has(field);
    const text = tap ? fieldOf(tap, field.name) : field.defaultValue;
    // Saving tidies spaces and capitals, which must not happen under the writer's fingers.
    const isMidway = field === document.activeElement && tidied(field.value).toLowerCase() === text.toLowerCase();
    if (!isOwn && !isMidway && field.value !== text) field.value = text;

    const question = field.closest(".recap-question") ?? field;
    const mark = find(".saved-mark", HTMLElement, question);
    if (mark) say(mark, (isOwn || tap ? mark.dataset.unsaved : text && mark.dataset.saved) ?? "");
    for (const name of findAll("[aria-pressed]", HTMLButtonElement, question)) {
      name.setAttribute("aria-pressed", String(name.value === field.value));
    }
  }
}

/** @param {Field} field */
function changed(field) {
  unsent.set(field, storyOf(field));
  refused.delete(field);
  clearTimeout(pause);
  pause = setTimeout(save, PAUSE_MS);
  show();
}

document.addEventListener("input", ({ target }) => isField(target) && changed(target));

document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !isField(event.target)) return;
  event.preventDefault();
  save();
  // That puts a touch screen's keyboard away.
  if (matchMedia("(pointer: coarse)").matches) event.target.blur();
});

// A name or the bookmarks' words. This listens first, so that the whole form is not sent as well.
addEventListener(
  "submit",
  (event) => {
    if (!closest(event, ".recap")) return;
    event.preventDefault();
    const offer = event.submitter;
    const field = offer?.parentElement?.firstElementChild;
    if (offer instanceof HTMLButtonElement && offer.name && isField(field)) {
      field.value = offer.value;
      changed(field);
      if (field instanceof HTMLTextAreaElement) field.focus();
      chooser = closest(event, ".character-chooser");
    }
    save();
  },
  true,
);

// On iOS a tap on a button leaves the focus in the field.
for (const name of ["focusout", "click", "visibilitychange", "pagehide"]) {
  addEventListener(name, () => queueMicrotask(save), true);
}

document.addEventListener("tap:answered", ({ detail: { tap, outcome } }) => {
  for (const field of fields().filter((each) => isAbout(tap, each) && !unsent.has(each))) {
    if (outcome === "made") {
      refused.delete(field);
    } else {
      field.value = fieldOf(tap, field.name);
      refused.add(field);
    }
  }
  show();
  // On a phone the story so far appears below the names, out of sight.
  chooser?.scrollIntoView({ block: "nearest" });
  chooser = null;
});
document.addEventListener("table:shown", show);
document.addEventListener("outbox:changed", show);

document.documentElement.classList.add("recap-saves-itself");
// Someone may have typed before this script came.
for (const field of fields()) if (field.value !== field.defaultValue) changed(field);
show();
