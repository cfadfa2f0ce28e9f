import { decodeXML } from 'entities/lib/decode.js';
import { Parser } from 'saxen';
import { excerpt, fail, type Failure } from '../../../engine/result.ts';

/** A path is the names from the root down, such as `kvtml/e/o`. Returning a failure ends the walk. */
export interface Visitor {
  open?(path: string, attribute: (name: string) => string): Failure | void;
  close?(path: string, text: string): Failure | void;
}

const DEEPEST = 100;
const OWN_ENTITY = /&(?!(?:amp|lt|gt|quot|apos);)[a-z][\w.-]{0,40};/i;

/** Streams through a document. A DTD is skipped unread, so no entity is fetched or expanded. */
export function walkXml(xml: string, visitor: Visitor): Failure | undefined {
  const parser = new Parser();
  const paths: string[] = [];
  const outerTexts: string[] = [];
  let text = '';
  let failure: Failure | undefined;
  const stopAt = (found: Failure | void): void => {
    if (!found) return;
    failure ??= found;
    parser.stop();
  };
  const broken = (line: number): void => stopAt(fail('lists.problem.brokenXml', { line }));

  parser.on('openTag', (name, attributes, _decode, _selfClosing, place) => {
    if (paths.length === DEEPEST) return broken(place().line + 1);
    const local = name.slice(name.indexOf(':') + 1);
    const path = paths.length > 0 ? `${paths.at(-1)}/${local}` : local;
    paths.push(path);
    outerTexts.push(text);
    text = '';
    stopAt(visitor.open?.(path, (key) => decodeXML((attributes() || {})[key] ?? '')));
  });
  parser.on('closeTag', () => {
    const path = paths.pop() ?? '';
    stopAt(visitor.close?.(path, text));
    text = outerTexts.pop() ?? '';
  });
  parser.on('text', (raw) => {
    const entity = OWN_ENTITY.exec(raw);
    if (entity) stopAt(fail('lists.problem.entity', { name: excerpt(entity[0]) }));
    text += decodeXML(raw);
  });
  parser.on('cdata', (raw) => (text += raw));
  parser.on('error', (_error, place) => broken(place().line + 1));
  parser.parse(xml);
  if (!failure && paths.length > 0) broken(xml.trimEnd().split('\n').length);
  return failure;
}
