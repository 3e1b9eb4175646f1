// A route's example: a request that can be edited and run, and its answer.
import { element } from './reference-text.js';

/** @import { Item, Media } from './reference-description.js' */
/** @typedef {{label: string, target: string, body?: string}} Request */

const LONGEST_SHOWN = 20000;
const PATIENCE_MS = 35000;

/**
 * JSON with a line for each field, since a line for each cell would be too long.
 * @param {unknown} value
 */
function laidOut(value) {
  if (Array.isArray(value)) {
    return `[\n${value.map((item) => `  ${JSON.stringify(item)}`).join(',\n')}\n]`;
  }
  const lines = Object.entries(value ?? {}).map(
    ([key, item]) => `  "${key}": ${JSON.stringify(item).replaceAll(',"', ', "')}`,
  );
  return `{\n${lines.join(',\n')}\n}`;
}

/**
 * @param {string} target
 * @param {Record<string, Media>} bodies
 * @returns {Request[]}
 */
function postsTo(target, bodies) {
  return Object.values(bodies)
    .flatMap((media) => Object.values(media.examples ?? {}))
    .map(({ summary, value }) => ({
      label: `POST: ${summary}`,
      target: target.split('?')[0],
      body: typeof value === 'string' ? value : JSON.stringify(value),
    }));
}

/**
 * Paths are taken from the page's own folder, since keima may be served under a prefix.
 * @param {string} target
 */
const urlOf = (target) => new URL(`./${target.replace(/^\//, '')}`, document.baseURI).href;

/** @param {string} text */
const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/** @param {string} target @param {string} [body] */
function curlFor(target, body) {
  const url = urlOf(target);
  const data = body === undefined ? '' : ` --data-binary ${quoted(body)}`;
  return `curl${/[[\]{}]/.test(url) ? ' -g' : ''} ${quoted(url)}${data}`;
}

/** @param {string} text @param {string} label */
function listing(text, label) {
  const shown = text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
  return element('pre', { tabindex: '0', role: 'group', 'aria-label': label }, shown);
}

/** @param {string} source @param {string} target */
const picture = (source, target) =>
  element('img', { src: source, alt: `The diagram of ${target}`, loading: 'lazy' });

/** @param {string} target */
const diagramOf = (target) => picture(urlOf(inFormat(target, 'svg')), target);

/**
 * @param {string} target
 * @param {string | undefined} body
 * @param {boolean} withDiagram
 * @returns {Promise<{status: string, ok: boolean, shown: Node[]}>}
 */
async function run(target, body, withDiagram) {
  try {
    const method = body === undefined ? 'GET' : 'POST';
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(urlOf(target), { method, body, signal, cache: 'no-cache' });
    const type = response.headers.get('Content-Type')?.split(';')[0] ?? '';
    const text = await response.text();
    const status = `${response.status} ${type}`;
    if (type === 'image/svg+xml') {
      const source = `data:image/svg+xml,${encodeURIComponent(text)}`;
      return { status, ok: true, shown: [picture(source, target)] };
    }
    const answer = /[/+]json$/.test(type) ? laidOut(JSON.parse(text)) : text;
    /** @type {Node[]} */
    const shown = [listing(answer, 'Answer')];
    // A question in the usual format has its picture too, unless it is too large for one.
    if (withDiagram && response.ok && body === undefined && formatOf(target) === '') {
      const diagram = diagramOf(target);
      diagram.addEventListener('error', () => diagram.remove());
      shown.push(diagram);
    }
    return { status, ok: response.ok, shown };
  } catch {
    return { status: 'The server did not answer.', ok: false, shown: [] };
  }
}

const FORMAT_PAIR = /^format=/;

/** @param {string} target */
const pairsOf = (target) => target.replace(/^[^?]*\??/, '').split('&').filter(Boolean);

/**
 * The rest of the query stays as it was typed.
 * @param {string} target
 * @param {string} format empty for the usual one
 */
function inFormat(target, format) {
  const pairs = pairsOf(target).filter((pair) => !FORMAT_PAIR.test(pair));
  const query = [...pairs, ...(format === '' ? [] : [`format=${format}`])].join('&');
  return target.split('?')[0] + (query === '' ? '' : `?${query}`);
}

/** @param {string} target */
const formatOf = (target) =>
  pairsOf(target).find((pair) => FORMAT_PAIR.test(pair))?.replace(FORMAT_PAIR, '') ?? '';

/** @param {string[]} formats */
function formatMenu(formats) {
  const usual = element('option', { value: '' }, 'Usual format');
  const menu = element('select', { 'aria-label': 'Format' }, usual);
  menu.append(...formats.map((format) => element('option', {}, format)));
  menu.hidden = formats.length === 0;
  return menu;
}

/**
 * @param {Request[]} requests
 * @param {string[]} formats
 * @param {(target: string, body?: string) => void} onRun
 */
function requestForm(requests, formats, onRun) {
  const options = requests.map(({ label }) => element('option', {}, label));
  const way = element('select', { 'aria-label': 'Method and body' }, ...options);
  const format = formatMenu(formats);
  const plain = { spellcheck: 'false', autocapitalize: 'off', autocomplete: 'off' };
  const target = element('input', { 'aria-label': 'Path and query', ...plain });
  const body = element('textarea', { 'aria-label': 'Body', rows: '3', ...plain });
  const curl = element('code', { class: 'curl' });
  const form = element('form', {}, target, way, format, element('button', {}, 'Run'), body, curl);
  let isTyped = false;

  const bodyText = () => (body.hidden ? undefined : body.value);
  const showCurl = () => curl.replaceChildren(curlFor(target.value, bodyText()));
  const showRequest = () => {
    const request = requests[way.selectedIndex];
    if (!isTyped) {
      target.value = inFormat(request.target, format.value);
    }
    body.value = request.body ?? '';
    body.hidden = request.body === undefined;
    showCurl();
  };
  way.addEventListener('change', () => {
    showRequest();
    form.requestSubmit();
  });
  format.addEventListener('change', () => {
    target.value = inFormat(target.value, format.value);
    showCurl();
    form.requestSubmit();
  });
  target.addEventListener('input', () => {
    isTyped = true;
    format.value = formats.includes(formatOf(target.value)) ? formatOf(target.value) : '';
  });
  form.addEventListener('input', showCurl);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    onRun(target.value, bodyText());
  });
  showRequest();
  return form;
}

/**
 * It begins with the answer that the description records, if there is one.
 * @param {string} path
 * @param {Item} item
 */
export function example(path, item) {
  const usual = item.get.responses[200].content['application/json']?.examples?.usual;
  const target = usual?.summary?.replace('GET ', '') ?? path;
  const bodies = item.post?.requestBody?.content;
  const requests = [{ label: 'GET', target }];
  const status = element('p', { role: 'status' });
  const answer = element('div', { class: 'answer' });
  if (usual !== undefined && bodies !== undefined) {
    requests.push(...postsTo(target, bodies));
    answer.append(listing(laidOut(usual.value), 'Answer'), diagramOf(target));
  }
  let latest = 0;
  const form = requestForm(requests, item.get['x-formats'] ?? [], async (typed, body) => {
    const turn = ++latest;
    status.textContent = 'Asking…';
    const result = await run(typed, body, bodies !== undefined);
    if (turn === latest) {
      status.textContent = result.status;
      status.classList.toggle('failed', !result.ok);
      answer.replaceChildren(...result.shown);
    }
  });
  return element('div', { class: 'example' }, form, status, answer);
}
