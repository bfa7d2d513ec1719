// After an upgrade the server sends fragments made for newer styles and scripts. Load those at a quiet moment.

import { findAll, typedFields } from "../site/elements.js";
import { waiting } from "./outbox.js";
import { table } from "./screen.js";

const loadedBuild = table.dataset.build;

function isBusy() {
  const fields = [...typedFields(document), ...findAll("textarea", HTMLTextAreaElement)];
  const isTyping = fields.some((field) => field.value !== field.defaultValue);
  return isTyping || waiting().length || document.querySelector("dialog[open], #notices .notice");
}

function reloadIfOutdated() {
  if (table.dataset.build !== loadedBuild && !isBusy()) location.reload();
}

document.addEventListener("table:shown", reloadIfOutdated);
document.addEventListener("tap:answered", () => setTimeout(reloadIfOutdated));
