import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';

export interface Catalogue {
  /** The first part of its messages’ names, such as `daily`. */
  readonly namespace: string;
  readonly language: string;
  readonly messages: Readonly<Record<string, string>>;
}

/** The namespaces that the home page's own code uses. */
export const HOME_NAMESPACES = ['shell', 'ui'];

/** Which of a language's two files ships a message. The home page shows each game's cover too. */
export function fileOf(namespace: string, key: string): 'home' | 'rest' {
  return HOME_NAMESPACES.includes(namespace) || /^(cover\.|measure$)/.test(key) ? 'home' : 'rest';
}

/** Each part of every `messages/LANGUAGE.json` in the source. */
export function readCatalogues(): Catalogue[] {
  const source = join(import.meta.dirname, '../../src');
  return readdirSync(source, { recursive: true, encoding: 'utf8' })
    .sort()
    .flatMap((path) => {
      const [folder, file] = path.split(sep).slice(-2);
      if (folder !== 'messages' || !file?.endsWith('.json')) return [];
      const language = file.slice(0, -'.json'.length);
      const text = readFileSync(join(source, path), 'utf8');
      const parts = JSON.parse(text) as Record<string, Catalogue['messages']>;
      return Object.entries(parts).map(([namespace, messages]) => ({
        namespace,
        language,
        messages,
      }));
    });
}
