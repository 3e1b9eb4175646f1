import { readFileSync } from 'node:fs';
import { parse } from 'yaml';

export const source = readFileSync(new URL('../../../openapi.yaml', import.meta.url), 'utf8');
export const description = parse(source);

/**
 * What a reference leads to, or the node itself if it is none.
 * @param {any} node
 * @returns {any}
 */
export function resolved(node) {
  /** @type {string[] | undefined} */
  const keys = node?.$ref?.split('/').slice(1);
  return keys === undefined ? node : keys.reduce((parent, key) => parent[key], description);
}

export const operations = Object.entries(description.paths).flatMap(([path, item]) =>
  ['get', 'post']
    .filter((method) => method in item)
    .map((method) => ({
      path,
      method: method.toUpperCase(),
      parameters: [...(item.parameters ?? []), ...(item[method].parameters ?? [])].map(resolved),
      requestBody: resolved(item[method].requestBody),
      responses: item[method].responses,
    })),
);

/**
 * The routes that a path stands for: itself, or one for each piece.
 * @param {string} path
 * @returns {string[]}
 */
export function routesOf(path) {
  /** @type {string[]} */
  const pieces = description.components.schemas.Piece.enum;
  return [...new Set(pieces.map((piece) => path.replace('{piece}', piece)))];
}
