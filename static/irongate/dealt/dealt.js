// The entry for what a dealt game adds to the page.

import "./draft.js";
import "./pad.js";
import "./settling.js";
