// What one device remembers. Where storage is blocked, a choice lasts as long as the page.

/** @type {Map<string, boolean>} */
const unstored = new Map();

/** @param {string} name */
export function isOn(name) {
  try {
    return unstored.get(name) ?? localStorage.getItem(name) === "true";
  } catch {
    return false;
  }
}

/** @param {string} name @param {boolean} on */
export function setOn(name, on) {
  try {
    if (on) localStorage.setItem(name, "true");
    else localStorage.removeItem(name);
  } catch {
    unstored.set(name, on);
  }
}

/** @param {HTMLInputElement} checkbox @param {string} name */
export function remember(checkbox, name) {
  checkbox.checked = isOn(name);
  checkbox.addEventListener("change", () => setOn(name, checkbox.checked));
}
