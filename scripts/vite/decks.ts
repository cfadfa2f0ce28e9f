import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { drawPictures } from '../pictures/draw.ts';

const ROOT = join(import.meta.dirname, '../..');
const CACHE = join(ROOT, '.cache/pictures');

/** All that the pictures depend on. */
const SOURCES = [
  'src/content/decks/decks.ts',
  'src/content/decks/pictures.ts',
  ...['draw', 'icon-sets', 'pixel-art'].map((name) => `scripts/pictures/${name}.ts`),
  ...['noto', 'fluent-emoji', 'fluent-emoji-flat', 'fluent-emoji-high-contrast'].map(
    (set) => `node_modules/@iconify-json/${set}/package.json`,
  ),
];

/** Drawing takes seconds, so it is done once for each state of the sources. */
function cachedPictures(): Map<string, string> {
  const hash = createHash('sha1');
  for (const source of SOURCES) hash.update(readFileSync(join(ROOT, source)));
  const file = join(CACHE, `${hash.digest('hex')}.json`);
  if (!existsSync(file)) {
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(`${file}.${process.pid}`, JSON.stringify(drawPictures()));
    renameSync(`${file}.${process.pid}`, file);
  }
  return new Map(Object.entries(JSON.parse(readFileSync(file, 'utf8')) as Record<string, string>));
}

/** Ships the decks' pictures as `pictures/STYLE/NAME.svg`, so a game fetches only those dealt. */
export function decks(): Plugin {
  return {
    name: 'parlour:decks',
    configureServer(server) {
      let pictures: Map<string, string> | undefined;
      server.middlewares.use('/pictures', (request, response, next) => {
        const picture = (pictures ??= cachedPictures()).get(`pictures${request.url ?? ''}`);
        if (picture === undefined) next();
        else response.setHeader('Content-Type', 'image/svg+xml').end(picture);
      });
    },
    generateBundle() {
      for (const [fileName, source] of cachedPictures()) {
        this.emitFile({ type: 'asset', fileName, source });
      }
    },
  };
}
