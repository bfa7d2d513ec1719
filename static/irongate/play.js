// The entry for a game's page.

import "./calls.js";
import "./focus.js";
import "./gate.js";
import "./timer.js";
import "./tools.js";
