// The clock ticks here between fragments, by the server's time.

import { serverNow, shell, table } from "../tables/screen.js";

const HIDDEN_KEY = "clock-hidden";

function tick() {
  const since = table.hasAttribute("data-running") ? Math.max(0, serverNow() - table.dataset.now) / 1000 : 0;
  for (const clock of table.querySelectorAll("[data-clock]")) {
    const seconds = Math.floor(Number(clock.dataset.clock) + Number(clock.dataset.plus ?? 0) + since);
    const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    if (clock.textContent !== text) clock.textContent = text;
  }
}

function showConcealment() {
  document.getElementById("conceal")?.setAttribute("aria-pressed", shell.classList.contains(HIDDEN_KEY));
}

function withStorage(use) {
  try {
    use(localStorage);
  } catch {
    // Where storage is blocked, the choice lasts as long as the page.
  }
}

document.addEventListener("click", (event) => {
  if (!event.target.closest("#conceal")) return;
  const hidden = shell.classList.toggle(HIDDEN_KEY);
  withStorage((storage) => storage.setItem(HIDDEN_KEY, hidden));
  showConcealment();
});

// So that a group without a connection can resume after pausing.
document.addEventListener("outbox:changed", ({ detail: { taps } }) => {
  const clockMoves = taps.map((tap) => tap.action.match(/\/(pause|resume)\/$/)?.[1]).filter(Boolean);
  shell.dataset.waiting = clockMoves.pop() ?? "";
});

withStorage((storage) => shell.classList.toggle(HIDDEN_KEY, storage.getItem(HIDDEN_KEY) === "true"));
showConcealment();
document.addEventListener("table:shown", showConcealment);
setInterval(tick, 200);
