// Calls to keima. Routes are relative, so the page also works behind a proxy's path prefix.

/**
 * @typedef {object} Call
 * @property {string} route
 * @property {Record<string, string>} parameters
 * @property {string} [body] a file to send, such as a PGN
 *
 * @typedef {object} Problem
 * @property {string} detail
 * @property {string} [code]
 * @property {string} [parameter]
 *
 * @typedef {object} Reply
 * @property {number} status
 * @property {string} body
 * @property {Problem} [problem]
 * @property {number} [retryAfterMs] how long the server asks to be left alone
 */

// Well within what keima and proxies allow a request line.
const LONGEST_QUERY = 2000;
// keima itself gives up after 30 seconds, so a longer silence is a lost connection.
const PATIENCE_MS = 35000;
const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 4000;
const PASSING_STATUSES = [429, 502, 503, 504];
// A 500 may pass too, but one that keeps coming is the answer.
const MOST_SERVER_ERRORS = 4;

/** Fires `change` whenever `isUnreachable()` may have changed. */
export const connection = new EventTarget();
/** @type {Set<Call>} those that have failed, and are being repeated */
const failing = new Set();

export const isUnreachable = () => failing.size > 0;

/**
 * Commas need no escape, and cells read better with them.
 * @param {Record<string, string>} parameters
 */
export function queryOf(parameters) {
  return new URLSearchParams(parameters).toString().replaceAll('%2C', ',');
}

/**
 * @param {Call} call
 * @returns {{url: string, body?: string}} with a body if it must go by POST
 */
export function requestFor({ route, parameters, body }) {
  const url = new URL(route, location.href);
  const query = queryOf(parameters);
  if (body === undefined && query.length > LONGEST_QUERY) {
    return { url: url.href, body: query };
  }
  url.search = query;
  return { url: url.href, body };
}

/** @param {string} word */
const shellQuoted = (word) => `'${word.replaceAll("'", "'\\''")}'`;

/** @param {Call} call */
export function curlLine(call) {
  const { url, body } = requestFor(call);
  return `curl ${shellQuoted(url)}${body === undefined ? '' : ` -d ${shellQuoted(body)}`}`;
}

/**
 * @param {Call} call
 * @param {Record<string, string>} [options] of the picture
 * @returns {Call}
 */
export function asPicture({ route, parameters }, options) {
  return { route, parameters: { ...parameters, ...options, format: 'svg' } };
}

/**
 * @param {Call} call
 * @param {AbortSignal} signal
 * @returns {Promise<Reply>}
 */
async function send(call, signal) {
  const { url, body } = requestFor(call);
  // The browser's cache could hold the pictures of an older keima, with other classes.
  const options = { method: body ? 'POST' : 'GET', body, signal };
  const response = await fetch(url, { ...options, cache: 'no-cache' });
  const retryAfterMs = 1000 * Number(response.headers.get('Retry-After')) || 0;
  const reply = { status: response.status, body: await response.text(), retryAfterMs };
  if (response.ok) {
    return reply;
  }
  if (response.headers.get('Content-Type') === 'application/problem+json') {
    return { ...reply, problem: JSON.parse(reply.body) };
  }
  // A proxy in between writes errors in a style of its own.
  return { ...reply, problem: { detail: `The server answered with status ${response.status}.` } };
}

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * @param {Call} call
 * @param {AbortSignal} signal
 * @returns {Promise<Reply>}
 */
async function sendUntilAnswered(call, signal) {
  let serverErrors = 0;
  for (let wait = FIRST_RETRY_MS; ; wait = Math.min(2 * wait, SLOWEST_RETRY_MS)) {
    const impatience = new AbortController();
    const timer = setTimeout(() => impatience.abort(), PATIENCE_MS);
    const reply = await send(call, AbortSignal.any([signal, impatience.signal])).catch(() => null);
    clearTimeout(timer);
    signal.throwIfAborted();
    const mayPass = reply?.status === 500 && ++serverErrors < MOST_SERVER_ERRORS;
    if (reply !== null && !mayPass && !PASSING_STATUSES.includes(reply.status)) {
      return reply;
    }
    failing.add(call);
    connection.dispatchEvent(new Event('change'));
    await pause(Math.max(wait, Math.min(reply?.retryAfterMs ?? 0, PATIENCE_MS)));
  }
}

/**
 * Repeats the call until keima answers or refuses it. Rejects only once the signal is aborted.
 * @param {Call} call
 * @param {AbortSignal} signal
 */
export async function ask(call, signal = new AbortController().signal) {
  try {
    return await sendUntilAnswered(call, signal);
  } finally {
    if (failing.delete(call)) {
      connection.dispatchEvent(new Event('change'));
    }
  }
}

/** An `ask` that keeps its last reply, for a call that stays the same from click to click. */
export function askerWithMemory() {
  /** @type {{request: string, reply: Reply} | undefined} */
  let last;
  /** @type {(call: Call, signal: AbortSignal) => Promise<Reply>} */
  return async (call, signal) => {
    const request = JSON.stringify(call);
    if (last?.request !== request) {
      last = { request, reply: await ask(call, signal) };
    }
    return last.reply;
  };
}

/**
 * Ends a chain of calls whose answer is no longer wanted.
 * @param {unknown} error
 */
export function ignoreAbort(error) {
  if (!(error instanceof DOMException && error.name === 'AbortError')) {
    throw error;
  }
}
