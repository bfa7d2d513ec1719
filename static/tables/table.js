// The entry for a table's page, whatever the game.

import "./awake.js";
import "./connection.js";
import "./dialogs.js";
import "./notices.js";
import "./taps.js";
import "./upgrade.js";
