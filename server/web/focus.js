// Keeps the keyboard's place. When the control that has the focus is hidden, disabled or removed,
// the focus goes to its card, from where Tab goes on. It goes to no other control, which the same
// key would then work.
import { byId } from './dom.js';

/** @type {{control: Element, card: HTMLElement} | undefined} */
let focused;

/** @param {Element} control */
const isUsable = (control) => control.getClientRects().length > 0 && !control.matches(':disabled');

function rescueFocus() {
  if (focused !== undefined && !isUsable(focused.control)) {
    const { card } = focused;
    focused = undefined;
    card.focus({ preventScroll: true });
  }
}

addEventListener('focusin', ({ target }) => {
  const control = target instanceof Element ? target : document.body;
  // On a phone the answer's card has no box, so its sentence stands in for it.
  const summary = control.closest('#result') && byId('summary', HTMLElement);
  const card = summary ?? control.closest('.column > .card');
  focused = card instanceof HTMLElement ? { control, card } : undefined;
});

// A browser may report the loss before the control is gone, so the judgement waits until then.
addEventListener('focusout', ({ target }) =>
  queueMicrotask(() => {
    if (focused?.control === target && isUsable(focused.control)) {
      focused = undefined;
    }
  }),
);

const observer = new MutationObserver(rescueFocus);
for (const column of document.querySelectorAll('.column')) {
  const attributeFilter = ['hidden', 'disabled'];
  observer.observe(column, { subtree: true, childList: true, attributeFilter });
}
