// The tools open in one dialog over the play screen. The server works out each tap, in the order they were made.

import { announce } from "../tables/screen.js";

const dialog = document.getElementById("tool-dialog");
const tool = () => document.getElementById("tool");

let queue = Promise.resolve();

// With `hx-sync`, htmx would send the button that was tapped last in place of each one that had to wait.
function inTurn(request) {
  queue = queue.then(request).catch(sayUnreachable);
}

function sayUnreachable() {
  const place = dialog.open ? tool() : document.getElementById("notices");
  place.querySelector(".notice")?.remove();
  place.append(document.getElementById("tool-unreachable").content.cloneNode(true));
}

// The form is read only when its turn comes, so that it holds every earlier tap.
async function send(form, { name, value } = {}) {
  if (!form.isConnected) return;
  const values = new FormData(form);
  if (name) values.append(name, value);
  await htmx.ajax("POST", tool().dataset.url, { source: tool(), swap: "morph", values });
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("[data-tool]");
  if (!link) return;
  event.preventDefault();
  inTurn(() => htmx.ajax("GET", link.href, { source: dialog, swap: "innerHTML" }));
});

dialog.addEventListener("submit", (event) => {
  if (!event.target.matches("[data-sum]")) return;
  event.preventDefault();
  const { name, value } = event.submitter;
  inTurn(() => send(event.target, { name, value }));
});

// Whose trade it would be depends on the turn.
document.addEventListener("table:shown", ({ detail }) => {
  const form = dialog.querySelector("[data-follows-game]");
  if (form && dialog.open && detail.changed) inTurn(() => send(form));
});

// A refusal is a tool too. An error page, or a Wi-Fi's login page, is not.
dialog.addEventListener("htmx:beforeSwap", (event) => {
  if (event.detail.xhr.responseText.includes('id="tool"')) return;
  event.preventDefault();
  sayUnreachable();
});

dialog.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target !== dialog) return;
  announce("tool:shown");
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  document.getElementById("tool-title").focus();
});

// The next player to pick up this screen must not find the last one's hand. A late answer goes to the old element.
dialog.addEventListener("close", () => {
  if (!dialog.open && dialog.querySelector("[data-secret]")) tool().replaceWith(tool().cloneNode());
});
