// The button is hidden until now, since without JavaScript only the browser's own menu can print.

import { need } from "../site/elements.js";

const button = need("#print");
button.hidden = false;
button.addEventListener("click", () => window.print());
