import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { buildPacks, packFiles } from '../packs/build.ts';
import { drawHintPictures } from '../packs/pictures.ts';

const ROOT = join(import.meta.dirname, '../..');
const CACHE = join(ROOT, '.cache/packs');

/** All that the packs depend on. The CLDR packages share one version. */
function sources(): string[] {
  const own = ['scripts/packs', 'src/content/letters'].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
      .filter((path) => /(?<!\.test)\.(ts|txt)$/.test(path))
      .map((path) => join(folder, path)),
  );
  const packages = ['cldr-annotations-full', '@iconify-json/noto', 'country-flag-icons'];
  return [
    ...own.sort(),
    ...['pack', 'files', 'daily'].map((name) => `src/content/packs/${name}.ts`),
    'scripts/pictures/icon-sets.ts',
    ...packages.map((name) => `node_modules/${name}/package.json`),
  ];
}

/** Building takes seconds, so it is done once for each state of the sources. */
function cachedFiles(): Map<string, Buffer> {
  const hash = createHash('sha1');
  for (const source of sources()) hash.update(readFileSync(join(ROOT, source)));
  const file = join(CACHE, `${hash.digest('hex')}.json`);
  if (!existsSync(file)) {
    const files = [...packFiles(buildPacks(), drawHintPictures())];
    const encoded = files.map(([path, bytes]) => [path, bytes.toString('base64')]);
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(`${file}.${process.pid}`, JSON.stringify(encoded));
    renameSync(`${file}.${process.pid}`, file);
  }
  const encoded = JSON.parse(readFileSync(file, 'utf8')) as [string, string][];
  return new Map(encoded.map(([path, text]) => [path, Buffer.from(text, 'base64')]));
}

/** Ships Hangman's word packs, their pictures and their index under `packs/`. */
export function packs(): Plugin {
  return {
    name: 'parlour:packs',
    configureServer(server) {
      let files: Map<string, Buffer> | undefined;
      server.middlewares.use('/packs', (request, response, next) => {
        const file = (files ??= cachedFiles()).get(`packs${request.url ?? ''}`);
        if (file === undefined) next();
        else response.end(file);
      });
    },
    generateBundle() {
      for (const [fileName, source] of cachedFiles()) {
        this.emitFile({ type: 'asset', fileName, source });
      }
    },
  };
}
