// Makes real elements like those that the game describes. An element that is still wanted is kept
// and never moved, since a screen reader would lose its place.

/** @param {Element} real @param {WantedElement} wanted */
const isSame = (real, wanted) =>
  real.localName === wanted.tag &&
  real.getAttribute("data-key") === (wanted.attributes["data-key"] ?? null);

/** @param {Element} real @param {WantedElement} wanted */
function update(real, { text, attributes, children }) {
  for (const name of real.getAttributeNames()) {
    if (!(name in attributes) && name !== "style") real.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(attributes)) {
    if (real.getAttribute(name) !== value) real.setAttribute(name, value);
  }
  if (children.length > 0) updateChildren(real, children);
  else if (real.textContent !== text || real.firstElementChild) real.textContent = text;
}

/** @param {Element} parent @param {WantedElement[]} children */
export function updateChildren(parent, children) {
  if (!parent.firstElementChild) parent.replaceChildren();
  const unused = [...parent.children];
  for (const wanted of children) {
    const index = unused.findIndex((old) => isSame(old, wanted));
    const real = unused[index] ?? document.createElement(wanted.tag);
    update(real, wanted);
    if (index < 0) parent.insertBefore(real, unused[0] ?? null);
    for (const passed of unused.splice(0, index + 1)) if (passed !== real) passed.remove();
  }
  for (const old of unused) old.remove();
}
