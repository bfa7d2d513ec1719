// Others' moves put Accept and Agree on this screen, perhaps under a finger that was aiming at something else.
// So a button marked `data-settles` takes no tap just after it has appeared or moved.

const SETTLING_MS = 700;

/** @type {WeakMap<Element, { top: number, readyAt: number }>} */
const seen = new WeakMap();

function guard() {
  for (const button of document.querySelectorAll("[data-settles]")) {
    const top = Math.round(button.getBoundingClientRect().top + scrollY);
    let place = seen.get(button);
    if (place?.top !== top) {
      place = { top, readyAt: performance.now() + SETTLING_MS };
      seen.set(button, place);
      setTimeout(guard, SETTLING_MS + 10);
    }
    button.classList.toggle("is-settling", performance.now() < place.readyAt);
  }
}

guard();
document.addEventListener("table:shown", guard);
