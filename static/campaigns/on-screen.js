// Loads what pictures and rooms need, once the table shows one. A tap that comes sooner waits for it.

import { closest, find } from "../site/elements.js";

const viewer = () => import("./rooms/viewer.js");
const spread = () => import("./rooms/spread.js");

function load() {
  if (find("#viewer")) viewer().catch(() => {});
  if (find("#spread")) spread().catch(() => {});
}

document.addEventListener("click", async (event) => {
  const rooms = closest(event, "button[data-show]")?.dataset.show;
  if (rooms) (await spread()).lookAt(rooms.split(" "));

  const link = closest(event, "[data-picture]");
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  viewer().then(
    ({ enlarge }) => enlarge(link),
    () => location.assign(link.href),
  );
});

load();
document.addEventListener("table:shown", load);
