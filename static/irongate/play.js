// The entry for a game's page.

import "./focus.js";
import "./timer.js";
import "./tools.js";
