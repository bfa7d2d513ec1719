// The workshop's page.

import "./map.js";
import "./saving.js";
import "./opening.js";
import "./leaving.js";
