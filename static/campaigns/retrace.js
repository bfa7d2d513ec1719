// Choosing a card to go back to ticks the replacements made since it.

import { closest, find, findAll } from "../site/elements.js";

const boxes = () => findAll("#retrace [name=swap_back]", HTMLInputElement);

// What is still waiting has its moment in `data-at`, and came after all that is saved.
/** @param {HTMLInputElement} box */
function isSince({ value, dataset }) {
  const card = find("#retrace [name=card]:checked")?.dataset;
  return Boolean(card && (card.since?.includes(value) || Number(dataset.at) > Number(card.at ?? 0)));
}

document.addEventListener("click", (event) => {
  if (closest(event, "[commandfor=retrace], #retrace [name=card]"))
    for (const box of boxes()) box.checked = isSince(box);
});

// Ticks that nobody has changed are left to the server, which also knows of other devices' replacements.
document.addEventListener("formdata", (event) => {
  if (!(event instanceof FormDataEvent && closest(event, "#retrace .to-card"))) return;
  if (boxes().every((box) => box.checked === isSince(box))) event.formData.delete("swap_back");
  else event.formData.append("swap_back", "");
});
