/**
 * The element with that id, which the page is known to hold.
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} kind
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) {
    throw new TypeError(`#${id} is no ${kind.name}`);
  }
  return element;
}
