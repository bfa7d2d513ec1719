// What every page needs in an old browser: the forms that stand in for scripts, dialogs, and local times.

// The oldest WebKit cannot loop over what a query finds.
NodeList.prototype[Symbol.iterator] = Array.prototype[Symbol.iterator];

for (const standIn of document.querySelectorAll("body noscript")) standIn.outerHTML = standIn.textContent;

/** @param {Element | null} [wanted] With none, they all close. */
function showOnlyDialog(wanted) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.removeAttribute("open");
  if (!wanted) return;
  wanted.setAttribute("open", "");
  const start = wanted.querySelector("[autofocus], input, button");
  if (start instanceof HTMLElement) start.focus();
}

/** A door shows its own room, above the card. @param {string[]} names */
function showOnlySheaves(names) {
  for (const sheaf of document.querySelectorAll("[data-sheaf]")) {
    sheaf.toggleAttribute("hidden", !names.concat("card").includes(sheaf.getAttribute("data-sheaf") || ""));
  }
}

document.addEventListener("click", (event) => {
  const button = event.target instanceof Element && event.target.closest("[commandfor], [method=dialog] button");
  if (!button) return;
  event.preventDefault();
  showOnlySheaves((button.getAttribute("data-show") || "").split(" "));
  showOnlyDialog(document.getElementById(button.getAttribute("commandfor") || ""));
});

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const TIME_FORMATS = {
  time: { hour: "numeric", minute: "2-digit" },
  date: { day: "numeric", month: "short", year: "numeric" },
};
TIME_FORMATS.datetime = Object.assign({}, TIME_FORMATS.date, TIME_FORMATS.time);

const root = document.documentElement;
const ownLocale = navigator.language.startsWith(root.lang) ? navigator.language : root.lang;

for (const time of document.querySelectorAll("time[data-show]")) {
  const format = TIME_FORMATS[time.getAttribute("data-show") || ""];
  time.textContent = new Date(time.getAttribute("datetime") || "").toLocaleString(ownLocale, format);
}
for (const field of document.querySelectorAll("[data-zone]")) {
  field.setAttribute("value", Intl.DateTimeFormat().resolvedOptions().timeZone || "");
}

// A refused form is answered at the address that it was sent to, where there is no page to reload.
if (root.dataset.address) history.replaceState(null, "", root.dataset.address);
if (location.hash === "#set-up") showOnlyDialog(document.querySelector("#set-up"));
