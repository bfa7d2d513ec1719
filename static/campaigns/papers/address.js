// A browser may print or share a page's address, and the papers' own opens the game. So they go by one with no key,
// from the start: `beforeprint` comes too late. The history keeps the real one, for a reload or Back.

import { find } from "../../site/elements.js";

const keyless = find("[data-keyless-address]")?.dataset.keylessAddress;

if (keyless) history.replaceState({ papers: location.pathname }, "", keyless);
else if (history.state?.papers) location.replace(history.state.papers);
