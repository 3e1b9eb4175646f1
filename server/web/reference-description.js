// The OpenAPI description, as the reference page reads it.

/**
 * @typedef {object} Schema
 * @property {string | string[]} [type]
 * @property {string} [description]
 * @property {string[]} [enum]
 * @property {string[]} [required]
 * @property {unknown} [default]
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {Schema} [items]
 * @property {Schema[]} [anyOf]
 * @property {Record<string, Schema>} [properties]
 * @property {string} [component] what it is called among the components
 *
 * @typedef {object} Media
 * @property {Schema} schema
 * @property {Record<string, {summary?: string, value: unknown}>} [examples]
 *
 * @typedef {{description: string, content: Record<string, Media>}} Message
 *
 * @typedef {{name: string, in: string, description: string, schema: Schema, example?: unknown,
 *   required?: boolean, component?: string, 'x-topic'?: string, 'x-sample'?: string,
 *   'x-only-for-pieces'?: string[]}} Parameter
 *
 * @typedef {{summary: string, tags: string[], parameters?: Parameter[], requestBody?: Message,
 *   responses: Record<string, Message>, 'x-needs'?: string[], 'x-options'?: string[],
 *   'x-formats'?: string[]}} Operation
 *
 * @typedef {{description?: string, parameters?: Parameter[], get: Operation,
 *   post?: Operation}} Item
 *
 * @typedef {object} Description
 * @property {{version: string, description: string}} info
 * @property {{name: string, description: string}[]} tags
 * @property {Record<string, Item>} paths
 * @property {{parameters: Record<string, Parameter>, responses: Record<string, Message>,
 *   schemas: Record<string, Schema>}} components
 */

/**
 * With every reference written out, and the parameters of a path in each of its operations.
 * @returns {Promise<Description>}
 */
export async function fetchDescription() {
  const response = await fetch('openapi.json');
  if (!response.ok) {
    throw new Error(`status ${response.status}`);
  }
  const text = await response.text();
  const { components } = JSON.parse(text);
  /** @param {string} json @returns {any} */
  const expand = (json) =>
    JSON.parse(json, (_, node) => {
      if (typeof node?.$ref !== 'string') {
        return node;
      }
      const [section, component] = node.$ref.split('/').slice(-2);
      const target = expand(JSON.stringify(components[section][component]));
      return { ...target, ...node, component };
    });
  /** @type {Description} */
  const description = expand(text);
  for (const { parameters: shared = [], get, post } of Object.values(description.paths)) {
    for (const operation of post === undefined ? [get] : [get, post]) {
      operation.parameters = [...(operation.parameters ?? []), ...shared];
    }
  }
  return description;
}

/**
 * The routes that a template stands for, one for each piece; none if the path is no template.
 * @param {Description} description
 * @param {string} path
 */
export function routesOf({ components }, path) {
  const pieces = path.includes('{piece}') ? (components.schemas.Piece.enum ?? []) : [];
  return pieces.map((piece) => path.replace('{piece}', piece));
}

/**
 * The paths, without those that only repeat a template for one piece.
 * @param {Description} description
 */
export function distinctPaths(description) {
  const { paths } = description;
  const covered = Object.keys(paths).flatMap((path) => routesOf(description, path));
  return Object.entries(paths).filter(([path]) => !covered.includes(path));
}

/**
 * A type in a few words, such as "[cell] or null".
 * @param {Schema} schema
 * @returns {string}
 */
export function typeName(schema) {
  const types = [schema.type ?? []].flat();
  if (schema.anyOf !== undefined) {
    return schema.anyOf.slice(0, 2).map(typeName).join(', or ');
  }
  if (schema.enum !== undefined) {
    return schema.enum.join(', ');
  }
  if (schema.items !== undefined) {
    return `[${typeName(schema.items)}]${types.includes('null') ? ' or null' : ''}`;
  }
  if (schema.properties !== undefined) {
    return `{${Object.keys(schema.properties).join(', ')}}`;
  }
  if (schema.maximum !== undefined) {
    return `${schema.minimum} to ${schema.maximum}`;
  }
  return schema.component === 'Cell' ? 'cell' : types.join(' or ');
}
