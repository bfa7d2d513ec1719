// Turning a submitted form into a tap for the outbox.

import { find, typedFields } from "../site/elements.js";
import { post, waiting } from "./outbox.js";
import { undoable } from "./queue.js";
import { version } from "./screen.js";

// crypto.randomUUID needs a secure context, which a home network is not.
const randomId = () => crypto.getRandomValues(new Uint32Array(4)).reduce((id, part) => id + part.toString(36), "");

// Names this page to the server, so that its own moves never make its waiting taps stale.
let device = randomId();

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement && form.matches("[data-move]")) || event.defaultPrevented) return;
  event.preventDefault();

  const action = form.getAttribute("action") ?? "";
  const fields = fieldsOf(form, event.submitter);

  // If that tap turns out to change nothing, the server must not undo an older move in its place.
  const undone = action.endsWith("/undo/") && undoable(waiting()).pop();
  if (undone) fields.set("undoes", undone.id);

  // Taps that wait from before a reload, or from another tab, are on this screen too.
  device = waiting().at(-1)?.device ?? device;

  // A form outside the fragment does not follow the game, so it may say which version it shows.
  const seen = find("[data-seen]", HTMLElement, form)?.dataset.seen ?? version();
  const tap = { id: randomId(), action, fields: String(fields), device, seen, at: Date.now() };
  post({ ...tap, label: labelOf(form, event.submitter), passedOver: form.matches("[data-passed-over] *") }, form);
});

/** @param {HTMLFormElement} form @param {HTMLElement | null} button */
function fieldsOf(form, button) {
  const fields = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  for (const name of ["csrfmiddlewaretoken", "request_id", "seen"]) fields.delete(name);
  if (button instanceof HTMLButtonElement && button.name) fields.append(button.name, button.value);
  return fields;
}

// What was typed follows the button's words, or takes the place of {} in its `data-label`.
/** @param {HTMLFormElement} form @param {HTMLElement | null} button */
function labelOf(form, button) {
  const typed = typedFields(form).map((input) => input.value);
  // biome-ignore lint/performance/useDomNodeTextContent: hidden words are no part of the label
  const [before, after] = button?.dataset.label?.split("{}") ?? [button?.innerText];
  return [before, ...typed, after].join(" ").replace(/\s+/g, " ").trim();
}
