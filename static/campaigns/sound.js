// Sound is off until this device asks for it, so a first load does without its scripts.

import { closest, need, say } from "../site/elements.js";
import { remember } from "../site/preferences.js";
import { isOffline } from "../tables/connection.js";
import { tableUrl } from "../tables/screen.js";

const tunes = need("#sound", HTMLInputElement);
const atmosphere = need("#atmosphere", HTMLInputElement);
const loadTunes = () => import("./tunes.js").catch(() => (tunes.disabled = true));

/** @type {Promise<unknown> | undefined} */
let loading;

function sayUnloaded() {
  const state = need("#atmosphere-state");
  say(state, state.dataset.unloaded ?? "");
}

// A browser never retries a failed import, so none is tried while the network is known to be down.
function loadAtmosphere() {
  if (!loading && isOffline()) sayUnloaded();
  else loading ??= import("./atmosphere/switch.js").catch(sayUnloaded);
}

remember(tunes, "sound");
if (tunes.checked) loadTunes();
document.addEventListener("click", (event) => closest(event, "[commandfor=settings]") && loadTunes());

try {
  if (sessionStorage[`${tableUrl}sound/`]) loadAtmosphere();
} catch {
  // Storage is blocked, so this tab has kept no turn at the sound.
}
// At the first tap, so that it can still be switched on if the network fails later.
document.addEventListener("click", loadAtmosphere);
document.addEventListener("connection:changed", () => atmosphere.checked && loadAtmosphere());
