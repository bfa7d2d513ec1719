// The tools open in one dialog over the play screen. The server works out each tap, in the order they were made.

import { morph } from "../tables/morph.js";
import { announce } from "../tables/screen.js";

const dialog = document.getElementById("tool-dialog");
const tool = document.getElementById("tool");

let queue = Promise.resolve();

function inTurn(job) {
  queue = queue.then(job).catch(sayUnreachable);
}

function sayUnreachable() {
  const notice = document.getElementById("tool-unreachable").content.firstElementChild.cloneNode(true);
  const place = dialog.open ? tool : document.getElementById("notices");
  place.querySelector(".notice")?.remove();
  place.append(notice);
}

async function ask(url, body) {
  const signal = AbortSignal.timeout?.(htmx.config.timeout);
  const answer = await fetch(url, { method: body ? "POST" : "GET", body, headers: { "HX-Request": "true" }, signal });
  const fresh = new DOMParser().parseFromString(await answer.text(), "text/html").getElementById("tool");
  if (!fresh) throw new Error(answer.statusText);
  return fresh;
}

async function open(url) {
  const fresh = await ask(url);
  tool.replaceChildren();
  morph(tool, fresh);
  announce("tool:shown");
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  document.getElementById("tool-title").focus();
}

// The form is read only when its turn comes, so that it holds every earlier tap.
async function send(form, tapped = []) {
  if (!form.isConnected) return;
  const fresh = await ask(tool.dataset.url, new URLSearchParams([...new FormData(form), ...tapped]));
  if (form.isConnected) morph(tool, fresh);
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("[data-tool]");
  if (!link) return;
  event.preventDefault();
  inTurn(() => open(link.href));
});

tool.addEventListener("submit", (event) => {
  if (!event.target.matches("[data-sum]")) return;
  event.preventDefault();
  const { name, value } = event.submitter;
  inTurn(() => send(event.target, [[name, value]]));
});

// Whose trade it would be depends on the turn.
document.addEventListener("table:shown", ({ detail }) => {
  const form = tool.querySelector("[data-follows-game]");
  if (form && dialog.open && detail.changed) inTurn(() => send(form));
});

// The next player to pick up this screen must not find the last one's hand.
dialog.addEventListener("close", () => !dialog.open && tool.querySelector("[data-secret]") && tool.replaceChildren());
