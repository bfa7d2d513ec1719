// Resetting two boxes takes a while, so the ticks outlast the page.

import { remember } from "../site/preferences.js";

for (const box of document.querySelectorAll(".checklist input")) remember(box, `${location.pathname}${box.name}`);
