// Finding elements by selector and class. The class is HTMLElement unless one is named.

/** @template {Element} [T=HTMLElement] @param {string} selector @param {new () => T} [kind] @param {ParentNode} within */
export function findAll(selector, kind, within = document) {
  const all = [...within.querySelectorAll(selector)];
  return /** @type {NoInfer<T>[]} */ (all.filter((found) => found instanceof (kind ?? HTMLElement)));
}

/** @type {Finder<undefined>} */
export const find = (selector, kind, within) => findAll(selector, kind, within).at(0);

/** @type {Finder<never>} For what the page cannot do without. */
export function need(selector, kind, within) {
  const found = find(selector, kind, within);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

/** @param {ParentNode} within */
export const typedFields = (within) => findAll("input:not([type])", HTMLInputElement, within);

/** @param {Event} event @param {string} selector @returns {HTMLElement | null} */
export const closest = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);

// Saying the same again would make a screen reader repeat it.
/** @param {Element} element @param {string} words */
export function say(element, words) {
  if (element.textContent !== words) element.textContent = words;
}
