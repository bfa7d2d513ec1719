// Putting what the server has drawn on the screen, around whatever the author is doing.

import { closest, find, findAll, need } from "../site/elements.js";
import { morph } from "../tables/morph.js";
import { csrfToken } from "./server.js";

const workshop = need("#workshop");

const announceShown = () => document.dispatchEvent(new Event("workshop:shown"));

/** The heading, the map and the panel. @param {ParentNode} parts */
export function show(parts) {
  for (const part of ["#heading", "#map"]) morph(need(part), need(part, HTMLElement, parts));
  const [bench, fresh] = [need("#bench"), need("#bench", HTMLElement, parts)];
  if (bench.dataset.address !== fresh.dataset.address) history.replaceState(null, "", fresh.dataset.address);
  if (bench.dataset.shows === fresh.dataset.shows) morph(bench, fresh);
  else bench.replaceWith(fresh);
  for (const picture of findAll("picture-field")) picture.dataset.token = csrfToken();
  htmx.process(workshop);
  announceShown();
}

/** A phone shows the map or the panel. @param {boolean} isAtTheBench */
function turnTo(isAtTheBench) {
  workshop.classList.toggle("at-the-bench", isAtTheBench);
}

export function enterPanel() {
  const bench = need("#bench");
  turnTo(true);
  history.replaceState(null, "", bench.dataset.address);
  bench.focus({ preventScroll: true });
  scrollTo(0, 0);
  announceShown();
}

need("#to-map").addEventListener("click", () => {
  turnTo(false);
  (find("#map [aria-current]") ?? find("#map a"))?.focus();
});

// In play a picture opens large. Here it unfolds the face, which otherwise keeps one height while it is typed.
workshop.addEventListener("click", (event) => {
  if (!closest(event, "#face")) return;
  event.preventDefault();
  workshop.classList.toggle("whole-face");
});
