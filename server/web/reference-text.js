// Elements, and as much Markdown as the description uses. No text is ever parsed as HTML.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    made.setAttribute(name, value);
  }
  made.append(...children);
  return made;
}

/** @param {string} text */
export const code = (text) => element('code', {}, text);

/** @param {string} text */
export const idOf = (text) => text.toLowerCase().match(/[a-z0-9]+/g)?.join('-') ?? 'home';

/**
 * Text with `code` in it.
 * @param {string} text
 */
export function inline(text) {
  return text.split('`').map((part, index) => (index % 2 === 1 ? code(part) : part));
}

/** @param {string} text */
function table(text) {
  const [head, , ...rows] = text.split('\n').map((line) => line.split('|').slice(1, -1));
  /** @param {'th' | 'td'} tag @param {string[]} cells */
  const row = (tag, cells) =>
    element('tr', {}, ...cells.map((cell) => element(tag, {}, ...inline(cell.trim()))));
  return element(
    'table',
    {},
    element('thead', {}, row('th', head)),
    element('tbody', {}, ...rows.map((cells) => row('td', cells))),
  );
}

/**
 * Paragraphs, tables and headings, which go one level below the page's chapters.
 * @param {string} text
 */
export function markdown(text) {
  const blocks = text.replace(/^## .*$/gm, '$&\n').trim().split(/\n{2,}/);
  return blocks.map((block) => {
    if (block.startsWith('## ')) {
      return element('h3', { id: idOf(block) }, block.slice('## '.length));
    }
    return block.startsWith('|') ? table(block) : element('p', {}, ...inline(block));
  });
}
