// The answer in words, and the call that got it.
import { asPicture, curlLine, requestFor } from './api.js';
import { byId } from './dom.js';

/** @import { Call, Reply } from './api.js' */
/** @import { Question } from './questions.js' */

// A tour can run to megabytes, which would take seconds to lay out.
const MOST_CHARACTERS_SHOWN = 20000;

const curl = byId('curl', HTMLElement);
const copyButton = byId('copy', HTMLButtonElement);
const diagramLink = byId('diagram-link', HTMLAnchorElement);

/**
 * JSON with spaces in its arrays, where lines can break.
 * @param {unknown} value
 * @returns {string}
 */
function spaced(value) {
  return Array.isArray(value) ? `[${value.map(spaced).join(', ')}]` : JSON.stringify(value);
}

/**
 * One field to a line: plain indenting would give each cell of a path a line too.
 * @param {string} body
 */
function laidOut(body) {
  const fields = Object.entries(JSON.parse(body)).map(
    ([name, value]) => `  "${name}": ${spaced(value)}`,
  );
  const text = `{\n${fields.join(',\n')}\n}`;
  return text.length > MOST_CHARACTERS_SHOWN
    ? `${text.slice(0, MOST_CHARACTERS_SHOWN)}\n… The curl line gets the rest.`
    : text;
}

/** @param {Call} call */
export function showRequest(call) {
  curl.textContent = curlLine(call);
  copyButton.textContent = 'Copy';
  const { url, body } = requestFor(asPicture(call));
  diagramLink.href = url;
  diagramLink.hidden = body !== undefined; // a link cannot POST
}

/**
 * @param {Question} question
 * @param {Reply} reply
 */
export function showReply(question, { status, body, problem }) {
  byId('summary', HTMLElement).textContent = problem ? '' : question.summarise(JSON.parse(body));
  byId('problem', HTMLElement).textContent = problem?.detail ?? '';
  byId('http-status', HTMLElement).textContent = status === 0 ? '' : `HTTP ${status}`;
  byId('json', HTMLElement).textContent = body.startsWith('{') ? laidOut(body) : body;
}

copyButton.addEventListener('click', async () => {
  try {
    await navigator.clipboard.writeText(curl.textContent);
    copyButton.textContent = 'Copied';
  } catch {
    // Browsers keep the clipboard from pages that come by plain HTTP from another machine.
    getSelection()?.selectAllChildren(curl);
    copyButton.textContent = 'Selected: now copy it';
  }
});
