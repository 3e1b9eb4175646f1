// Calls to keima. Routes are relative, so the page also works behind a proxy's path prefix.

/**
 * @typedef {object} Call
 * @property {string} route
 * @property {Record<string, string>} parameters
 *
 * @typedef {object} Problem
 * @property {string} detail
 * @property {string} [parameter]
 *
 * @typedef {object} Reply
 * @property {number} status 0 if there was no answer at all
 * @property {string} body
 * @property {Problem} [problem]
 */

// Well within what keima and proxies allow a request line.
const LONGEST_QUERY = 2000;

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
export function requestFor({ route, parameters }) {
  const url = new URL(route, location.href);
  const query = queryOf(parameters);
  if (query.length > LONGEST_QUERY) {
    return { url: url.href, body: query };
  }
  url.search = query;
  return { url: url.href };
}

/** @param {string} word */
const shellQuoted = (word) => `'${word.replaceAll("'", "'\\''")}'`;

/** @param {Call} call */
export function curlLine(call) {
  const { url, body } = requestFor(call);
  return `curl ${shellQuoted(url)}${body === undefined ? '' : ` -d ${shellQuoted(body)}`}`;
}

/**
 * Never rejects: every failure comes back as a problem.
 * @param {Call} call
 * @param {AbortSignal} signal
 * @returns {Promise<Reply>}
 */
export async function send(call, signal) {
  const { url, body } = requestFor(call);
  try {
    const response = await fetch(url, { method: body ? 'POST' : 'GET', body, signal });
    const reply = { status: response.status, body: await response.text() };
    if (response.ok) {
      return reply;
    }
    // A proxy in between writes errors in a style of its own.
    const fromKeima = response.headers.get('Content-Type') === 'application/problem+json';
    const detail = `The server answered with status ${response.status}.`;
    return { ...reply, problem: fromKeima ? JSON.parse(reply.body) : { detail } };
  } catch {
    return { status: 0, body: '', problem: { detail: 'The server cannot be reached.' } };
  }
}

/**
 * @param {Call} call
 * @returns {Call}
 */
export function asPicture({ route, parameters }) {
  return { route, parameters: { ...parameters, format: 'svg' } };
}
