// What one device remembers. Where storage is blocked, a choice lasts as long as the page.

const unstored = new Map();

export function isOn(name) {
  try {
    return unstored.get(name) ?? localStorage.getItem(name) === "true";
  } catch {
    return false;
  }
}

export function setOn(name, on) {
  try {
    if (on) localStorage.setItem(name, "true");
    else localStorage.removeItem(name);
  } catch {
    unstored.set(name, on);
  }
}

export function remember(checkbox, name) {
  checkbox.checked = isOn(name);
  checkbox.addEventListener("change", () => setOn(name, checkbox.checked));
}
