// Finding and making elements, with their types.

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

/**
 * @param {string} id
 * @param {() => void} action
 */
export function onPress(id, action) {
  const button = byId(id, HTMLButtonElement);
  button.addEventListener('click', action);
  return button;
}

/**
 * @param {string} text
 * @param {() => void} action
 */
export function newButton(text, action) {
  const button = document.createElement('button');
  button.type = 'button';
  button.textContent = text;
  button.addEventListener('click', action);
  return button;
}

/**
 * Marks one of the buttons in a list of moves as the step on show, and scrolls to it. It is the
 * only one that Tab stops at.
 * @param {HTMLElement} list
 * @param {Iterable<Element>} buttons
 * @param {Element | null | undefined} current
 * @param {boolean} takesFocus
 */
export function markCurrent(list, buttons, current, takesFocus) {
  for (const button of buttons) {
    button.ariaCurrent = button === current ? 'step' : null;
    button.setAttribute('tabindex', button === current ? '0' : '-1');
  }
  if (current instanceof HTMLElement) {
    list.scrollTop = current.offsetTop - list.clientHeight / 2;
    if (takesFocus) {
      current.focus({ preventScroll: true });
    }
  }
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 */
export function newShape(tag, attributes) {
  const shape = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) {
    shape.setAttribute(name, String(value));
  }
  return shape;
}

/**
 * @template {Node} T
 * @param {T} node
 */
export const copyOf = (node) => /** @type {T} */ (node.cloneNode(true));

/** @param {string} text */
export function parseSvg(text) {
  const { documentElement } = new DOMParser().parseFromString(text, 'image/svg+xml');
  return /** @type {SVGSVGElement} */ (/** @type {Element} */ (documentElement));
}

/**
 * Whether the user is typing, so that a paste or an undo belongs to the text.
 * @param {Event} event
 */
export function isForText({ target }) {
  return target instanceof Element && target.matches('input:not([type]), textarea');
}

/**
 * Whether an arrow key belongs to a control or to the browser, and so is no shortcut of the page.
 * @param {KeyboardEvent} event
 */
export function isForControl({ target, defaultPrevented, altKey, metaKey }) {
  const controls = 'input:not([type="checkbox"]), select, textarea, dialog *';
  const isTaken = defaultPrevented || altKey || metaKey;
  return isTaken || (target instanceof Element && target.matches(controls));
}
