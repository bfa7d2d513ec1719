// Resetting two boxes takes a while, so the ticks outlast the page.

import { findAll } from "../site/elements.js";
import { remember } from "../site/preferences.js";

for (const box of findAll(".checklist input", HTMLInputElement)) remember(box, `${location.pathname}${box.name}`);
