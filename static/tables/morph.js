// Changing one element into another in place, so that focus, typed text, open dialogs and a finger that is
// on its way down all survive.
//
// An element with an id matches only its namesake, and only while its `data-about` is the same: that is how
// a dialog closes when it no longer applies. An element with `data-keep` is left to the browser.

const keyOf = (node) => (node.id ? `${node.id} ${node.getAttribute("data-about")}` : "");

export function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  } else if (!old.hasAttribute("data-keep")) {
    morphAttributes(old, fresh);
    morphChildren(old, fresh);
  }
}

function morphAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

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
function findMatch(from, child) {
  const key = keyOf(child);
  for (let node = from; node; node = key ? node.nextSibling : null) {
    if (node.nodeName === child.nodeName && keyOf(node) === key) return node;
  }
  return null;
}

function removeBetween(from, until) {
  while (from !== until) {
    const gone = from;
    from = from.nextSibling;
    gone.remove();
  }
}
