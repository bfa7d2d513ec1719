// Notices stay until they have had their chance to be read. Those about a tap that waited stay until dismissed.

const READING_MS = 6000;
const LATE_MS = 3000;

const notices = document.getElementById("notices");

export const isLate = (tap) => Date.now() - tap.at > LATE_MS;
const unreadNotice = () => notices.querySelector(".notice:not([data-at])");

function clear(isOver = () => true) {
  for (const notice of notices.querySelectorAll(".notice")) {
    if (isOver(notice)) notice.remove();
  }
}

for (const notice of notices.children) notice.dataset.at = Date.now();

function sign(notice, tap, namesTheTap) {
  notice.dataset.at = Date.now();
  if (!namesTheTap) return;
  const which = Object.assign(document.createElement("p"), { className: "late-tap", textContent: tap.label });
  notice.querySelector(".banner-words").prepend(which);
}

// Shows a notice that the page holds ready in a <template>.
export function tell(templateId, tap) {
  notices.append(document.getElementById(templateId).content.cloneNode(true));
  sign(notices.lastElementChild, tap, true);
}

document.addEventListener("tap:answered", ({ detail: { tap, outcome } }) => {
  if (outcome === "failed") tell("failed-tap", tap);
  const fromServer = unreadNotice();
  if (fromServer) sign(fromServer, tap, isLate(tap));
});

// A notice lies over the verdict, which another device's move may have changed.
document.addEventListener("table:shown", ({ detail }) => {
  if (!detail.changed) return;
  for (const notice of notices.querySelectorAll("[data-at]:not(:has(.late-tap))")) {
    setTimeout(() => notice.remove(), Number(notice.dataset.at) + READING_MS - Date.now());
  }
});

document.addEventListener("tap:made", () => clear());
document.addEventListener("input", () => clear((notice) => !notice.querySelector(".late-tap")));
document.addEventListener("keydown", (event) => event.key === "Escape" && clear());
notices.addEventListener(
  "click",
  (event) => event.target.closest("button") || event.target.closest(".notice")?.remove(),
);
