import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';

export interface Catalogue {
  /** The name of the folder that holds `messages/`. */
  readonly namespace: string;
  readonly language: string;
  readonly messages: Readonly<Record<string, string>>;
}

/** Every `messages/LANGUAGE.json` in the source. */
export function readCatalogues(): Catalogue[] {
  const source = join(import.meta.dirname, '../../src');
  return readdirSync(source, { recursive: true, encoding: 'utf8' })
    .sort()
    .flatMap((path) => {
      const [namespace, folder, file] = path.split(sep).slice(-3);
      if (!namespace || folder !== 'messages' || !file?.endsWith('.json')) return [];
      const text = readFileSync(join(source, path), 'utf8');
      const messages = JSON.parse(text) as Catalogue['messages'];
      return [{ namespace, language: file.slice(0, -'.json'.length), messages }];
    });
}
