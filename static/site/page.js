// What every page needs: local times and dialogs.

import { closest, find, findAll } from "./elements.js";

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const FORMATS = {
  time: { timeStyle: "short" },
  date: { dateStyle: "medium" },
  datetime: { dateStyle: "medium", timeStyle: "short" },
};

function showLocalTimes() {
  for (const time of findAll("time[data-show]", HTMLTimeElement)) {
    time.textContent = new Date(time.dateTime).toLocaleString(undefined, FORMATS[time.dataset.show ?? ""]);
  }
}

showLocalTimes();
document.addEventListener("table:shown", showLocalTimes);

for (const field of findAll("[data-zone]", HTMLInputElement)) {
  field.value = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
}

// Older browsers do not know `commandfor`.
document.addEventListener("click", (event) => {
  const id = closest(event, "[commandfor]")?.getAttribute("commandfor");
  const dialog = id && document.getElementById(id);
  if (dialog instanceof HTMLDialogElement && !dialog.open) {
    event.preventDefault();
    if (closest(event, "#menu")) find("#menu", HTMLDialogElement)?.close();
    dialog.showModal();
  }
});
