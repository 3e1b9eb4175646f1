// The search box: it hides each entry of the reference that lacks one of the typed words.

/**
 * What an entry says, without the example and the options that nearly every route has. A
 * template also says each route that it stands for, and so the name of each piece.
 * @param {HTMLElement} entry
 */
function wordsOf(entry) {
  const copy = /** @type {HTMLElement} */ (entry.cloneNode(true));
  copy.querySelectorAll('.options, .example').forEach((part) => part.remove());
  return `${copy.textContent} ${entry.dataset.routes ?? ''}`.toLowerCase();
}

/**
 * @param {HTMLInputElement} box
 * @param {HTMLElement} outcome where the number of matches is told
 */
export function enableSearch(box, outcome) {
  /** @param {string} selector */
  const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
  const entries = new Map(all('.entry').map((entry) => [entry, wordsOf(entry)]));
  /** @param {Element} link */
  const targetOf = (link) => document.getElementById(link.getAttribute('href')?.slice(1) ?? '');

  const filter = () => {
    // Of a whole address, only the route counts.
    const typed = box.value.toLowerCase().replace(/\S*(\/\/[^/\s]+|:\d+)(?=\/)|\?\S*/g, '');
    const words = typed.match(/\S+/g) ?? [];
    let found = 0;
    for (const [entry, text] of entries) {
      entry.hidden = !words.every((word) => text.includes(word));
      found += entry.hidden ? 0 : 1;
    }
    for (const group of all('main section, main .group')) {
      group.hidden = words.length > 0 && group.querySelector('.entry:not([hidden])') === null;
    }
    for (const link of all('#contents li > a')) {
      const item = /** @type {HTMLElement} */ (link.parentElement);
      item.hidden = targetOf(link)?.closest('[hidden]') !== null;
    }
    const count = found === 1 ? '1 match' : `${found} matches`;
    outcome.textContent = words.length === 0 ? '' : count;
  };
  box.addEventListener('input', () => {
    filter();
    scrollTo(0, 0);
  });
  // A route links to its parameters, which the search may have hidden.
  document.addEventListener('click', ({ target }) => {
    const link = target instanceof Element ? target.closest('a[href^="#"]') : null;
    if (link !== null && targetOf(link)?.closest('[hidden]')) {
      box.value = '';
      filter();
    }
  });
  filter();
}
