// The reference page: the description, laid out for reading.
import { distinctPaths, fetchDescription, routesOf, typeName } from './reference-description.js';
import { example } from './reference-example.js';
import { enableSearch } from './reference-search.js';
import { code, element, idOf, inline, markdown } from './reference-text.js';

/** @import { Description, Item, Operation, Parameter, Schema } from './reference-description.js' */
/** @typedef {{title: string, content: Node[]}} Chapter */

const FIRST_PATH = '/{piece}/path';

/**
 * @param {string} name
 * @param {string} type
 * @param {(Node | string)[]} meaning
 * @param {{id?: string, required?: boolean}} more with an id, a search can find it
 */
function definition(name, type, meaning, { id, required } = {}) {
  const term = element('dt', {}, code(name), ' ', element('small', {}, type));
  if (required) {
    term.append(' ', element('strong', { class: 'required' }, 'required'));
  }
  /** @type {Record<string, string>} */
  const attributes = id === undefined ? {} : { id, class: 'entry' };
  return element('div', attributes, term, element('dd', {}, ...meaning));
}

/** @param {Parameter} parameter @param {{id?: string, required?: boolean}} more */
function parameterDefinition(parameter, more) {
  const { name, schema, 'x-sample': sample, 'x-only-for-pieces': pieces } = parameter;
  let meaning = parameter.description;
  if (schema.default !== undefined) {
    meaning += ` By default \`${schema.default}\`.`;
  }
  if (pieces !== undefined) {
    meaning += ` Only for \`${pieces.join('` and `')}\`.`;
  }
  if (sample !== undefined) {
    meaning += ` Example: \`${name}=${sample}\``;
  }
  const where = parameter.component?.startsWith('hex') ? 'on hexagons: ' : '';
  return definition(name, where + typeName(schema), inline(meaning), more);
}

/** @param {Schema} schema */
function fieldList({ properties = {}, required = [] }) {
  const rows = Object.entries(properties).map(([name, field]) => {
    const type = typeName(field) + (required.includes(name) ? '' : ', optional');
    return definition(name, type, inline(field.description ?? ''));
  });
  return element('dl', {}, ...rows);
}

/** @param {Parameter[]} parameters */
function byTopic(parameters) {
  /** @type {Map<string, Parameter[]>} */
  const topics = new Map();
  for (const parameter of parameters) {
    const topic = parameter['x-topic'] ?? 'Path';
    topics.set(topic, [...(topics.get(topic) ?? []), parameter]);
  }
  return [...topics];
}

/** @param {Parameter} parameter */
const anchorOf = ({ component }) => `parameter-${component}`;

/**
 * What most routes share is only named here, and explained once.
 * @param {Parameter[]} parameters
 */
function optionLinks(parameters) {
  const groups = byTopic(parameters).map(([topic, members]) => {
    const links = members.map((each) => element('a', { href: `#${anchorOf(each)}` }, each.name));
    return element('div', {}, element('dt', {}, topic), element('dd', {}, ...links));
  });
  return element('dl', { class: 'options' }, ...groups);
}

/** @param {Parameter} parameter */
const isCoordinate = ({ schema }) => schema.component === 'Coordinate';

/**
 * Whether the route's example gives it, or it is particular to the question.
 * @param {Parameter} parameter
 * @param {Operation} operation
 */
function isOwn({ name, example: value, in: place }, operation) {
  return place === 'query' && (value !== undefined || operation['x-options']?.includes(name));
}

/** @param {Item} item */
function questionFacts({ get, post }) {
  const own = (get.parameters ?? []).filter((each) => isOwn(each, get));
  const isNeeded = (/** @type {Parameter} */ { name }) => get['x-needs']?.includes(name);
  const names = own.map(({ name }) => name);
  const others = (post?.parameters ?? []).filter(({ name }) => !names.includes(name));
  const { description, content } = get.responses[200];
  const definitions = own.map((each) => parameterDefinition(each, { required: isNeeded(each) }));
  return [
    element('h4', {}, 'Parameters'),
    element('dl', {}, ...definitions),
    optionLinks(others),
    element('h4', {}, 'Answer'),
    fieldList(content['application/json'].schema),
    element('p', { class: 'note' }, ...inline(description)),
  ];
}

/** @param {string} path @param {Item} item @param {string[]} routes those it stands for */
function routeSection(path, item, routes) {
  const about = item.description ?? item.get.responses[200].description;
  const isQuestion = item.post !== undefined;
  const facts = element('div', {}, element('p', { class: 'summary' }, `${item.get.summary}.`));
  if (item.description !== undefined || (!isQuestion && about !== `${item.get.summary}.`)) {
    facts.append(...markdown(about));
  }
  if (isQuestion) {
    facts.append(...questionFacts(item));
  }
  const heading = element('h3', { id: idOf(path) }, code(path));
  const attributes = { class: 'entry', 'data-routes': routes.join(' ') };
  return element('article', attributes, heading, facts, example(path, item));
}

/** @param {Description} description @returns {Chapter[]} */
function routeChapters(description) {
  return description.tags.map((tag) => ({
    title: tag.description.replace(/\.$/, ''),
    content: distinctPaths(description)
      .filter(([, item]) => item.get.tags.includes(tag.name))
      .map(([path, item]) => routeSection(path, item, routesOf(description, path))),
  }));
}

/** @param {Description} description @returns {Chapter} */
function parameterChapter({ paths }) {
  const all = Object.values(paths).flatMap(({ post }) => post?.parameters ?? []);
  const inOrder = [
    ...all.filter((each) => each.in === 'path'),
    ...all.filter((each) => !isCoordinate(each)),
    ...all,
  ];
  const distinct = new Map(inOrder.map((each) => [anchorOf(each), each]));
  const content = byTopic([...distinct.values()]).map(([topic, members]) => {
    const heading = element('h3', { id: idOf(`parameters ${topic}`) }, topic);
    const rows = members.map((each) => parameterDefinition(each, { id: anchorOf(each) }));
    return element('div', { class: 'group' }, heading, element('dl', {}, ...rows));
  });
  return { title: 'Parameters', content };
}

/** @param {Description} description @returns {Chapter} */
function errorChapter({ components }) {
  const { Problem } = components.schemas;
  const content = [
    ...markdown(Problem.description ?? ''),
    ...markdown(components.responses.Failed.description),
    fieldList(Problem),
  ];
  return { title: 'Errors', content: [element('div', { class: 'entry' }, ...content)] };
}

/** @param {Description} description @returns {Chapter} */
function firstChapter({ paths }) {
  const invitation = 'Change the cells, or the piece to `rook` or `camel`, and press Run.';
  const trial = example(FIRST_PATH, paths[FIRST_PATH]);
  return {
    title: 'Try it',
    content: [element('div', { class: 'first' }, ...markdown(invitation), trial)],
  };
}

/** @param {Description} description @returns {Chapter} */
function basicsChapter({ info }) {
  const topics = info.description.split(/^(?=## )/m);
  const content = topics.map((topic) => element('div', { class: 'entry' }, ...markdown(topic)));
  return { title: 'Basics', content };
}

/** @param {Chapter} chapter */
function chapterSection({ title, content }) {
  return element('section', {}, element('h2', { id: idOf(title) }, title), ...content);
}

/** @param {HTMLElement} section */
function contentsOf(section) {
  const [title, ...links] = [...section.querySelectorAll('h2, h3')].map((heading) =>
    element('a', { href: `#${heading.id}` }, heading.textContent ?? ''),
  );
  const list = element('ul', {}, ...links.map((link) => element('li', {}, link)));
  return element('li', {}, title, list);
}

/** @param {Description} description */
function sectionsOf(description) {
  return [
    firstChapter(description),
    ...routeChapters(description),
    basicsChapter(description),
    parameterChapter(description),
    errorChapter(description),
  ].map(chapterSection);
}

/** @param {HTMLElement} main */
async function show(main) {
  try {
    const description = await fetchDescription();
    const sections = sectionsOf(description);
    main.replaceChildren(...sections);
    document.querySelector('#contents')?.append(element('ul', {}, ...sections.map(contentsOf)));
    enableSearch(
      /** @type {HTMLInputElement} */ (document.querySelector('#search')),
      /** @type {HTMLElement} */ (document.querySelector('#matches')),
    );
    document.querySelector('h1 small')?.append(` ${description.info.version}`);
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
  } catch (error) {
    main.append(element('p', { role: 'alert' }, `The description did not load (${error}).`));
  }
  main.setAttribute('aria-busy', 'false');
}

await show(/** @type {HTMLElement} */ (document.querySelector('main')));
