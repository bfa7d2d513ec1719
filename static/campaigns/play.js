// The entry for a campaign's page.

import "./between.js";
import "./effects.js";
import "./focus.js";
import "./keypad.js";
import "./set-aside.js";
import "./sound.js";
import "./waiting.js";
