// Others' moves put Accept and Agree on this screen, perhaps under a finger that was aiming at something else.
// So a button marked `data-settles` takes no tap just after it has appeared or moved.

const SETTLING_MS = 700;

const seen = new WeakMap();

function guard() {
  for (const button of document.querySelectorAll("[data-settles]")) {
    const top = Math.round(button.getBoundingClientRect().top + scrollY);
    if (seen.get(button)?.top !== top) {
      seen.set(button, { top, readyAt: performance.now() + SETTLING_MS });
      setTimeout(guard, SETTLING_MS + 10);
    }
    button.classList.toggle("is-settling", performance.now() < seen.get(button).readyAt);
  }
}

guard();
document.addEventListener("table:shown", guard);
