// Changing one element into another in place, so that focus, typed text, open dialogs and a finger that is
// on its way down all survive.
//
// An element with an id matches only its namesake, and only while its `data-about` is the same: that is how
// a dialog closes when it no longer applies. An element with `data-keep` is left to the browser.

/** @param {Node} node */
const keyOf = (node) => (node instanceof Element && node.id ? `${node.id} ${node.getAttribute("data-about")}` : "");

/** @param {Node} old @param {Node} fresh */
export function morph(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  } else if (!old.hasAttribute("data-keep")) {
    morphAttributes(old, fresh);
    morphChildren(old, fresh);
  }
}

/** @param {Element} old @param {Element} fresh */
function morphAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

/** @param {Element} old @param {Element} fresh */
function morphChildren(old, fresh) {
  let next = old.firstChild;
  for (const child of [...fresh.childNodes]) {
    const match = findMatch(next, child);
    if (match) {
      removeBetween(next, match);
      next = match.nextSibling;
      morph(match, child);
    } else {
      old.insertBefore(child, next);
    }
  }
  removeBetween(next, null);
}

// Nodes are never moved, since moving one takes its focus away.
/** @param {ChildNode | null} from @param {Node} child */
function findMatch(from, child) {
  const key = keyOf(child);
  for (let node = from; node; node = key ? node.nextSibling : null) {
    if (node.nodeName === child.nodeName && keyOf(node) === key) return node;
  }
  return null;
}

/** @param {ChildNode | null} from @param {Node | null} until */
function removeBetween(from, until) {
  while (from && from !== until) {
    const gone = from;
    from = from.nextSibling;
    gone.remove();
  }
}
