// What every page needs: local times, dialogs, and forms that are sent once.

const FORMATS = {
  time: { timeStyle: "short" },
  date: { dateStyle: "medium" },
  datetime: { dateStyle: "medium", timeStyle: "short" },
};

function showLocalTimes() {
  for (const time of document.querySelectorAll("time[data-show]")) {
    time.textContent = new Date(time.dateTime).toLocaleString(undefined, FORMATS[time.dataset.show]);
  }
}

showLocalTimes();
document.addEventListener("table:shown", showLocalTimes);

for (const field of document.querySelectorAll("[data-zone]")) {
  field.value = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
}

// Older browsers do not know `commandfor`.
document.addEventListener("click", (event) => {
  const opener = event.target.closest("[commandfor]");
  const dialog = opener && document.getElementById(opener.getAttribute("commandfor"));
  if (dialog && !dialog.open) {
    event.preventDefault();
    dialog.showModal();
  }
});

for (const form of document.querySelectorAll("form[data-once]")) {
  let sentAt = -Infinity;
  form.addEventListener("submit", (event) => {
    if (event.timeStamp - sentAt < 3000) event.preventDefault();
    else sentAt = event.timeStamp;
  });
}
