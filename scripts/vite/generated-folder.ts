import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

export const ROOT = join(import.meta.dirname, '../..');

/** Gives each file's path in the site, and its content. */
type Generate = () => Iterable<readonly [string, string | Buffer]>;

/** Generating takes seconds, so it is done once for each state of the sources. */
function cached(name: string, sources: readonly string[], generate: Generate): Map<string, Buffer> {
  const hash = createHash('sha1');
  for (const source of sources) hash.update(readFileSync(join(ROOT, source)));
  const file = join(ROOT, '.cache/generated', `${name}-${hash.digest('hex')}.json`);
  if (!existsSync(file)) {
    const files = [...generate()].map(([path, data]) => [
      path,
      Buffer.from(data).toString('base64'),
    ]);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(`${file}.${process.pid}`, JSON.stringify(files));
    renameSync(`${file}.${process.pid}`, file);
  }
  const files = JSON.parse(readFileSync(file, 'utf8')) as [string, string][];
  return new Map(files.map(([path, text]) => [path, Buffer.from(text, 'base64')]));
}

/** Ships a folder of the site that is made from `sources`, and serves it in development. */
export function generatedFolder(
  name: string,
  sources: readonly string[],
  generate: Generate,
): Plugin {
  return {
    name: `parlour:${name}`,
    configureServer(server) {
      let files: Map<string, Buffer> | undefined;
      server.middlewares.use(`/${name}`, ({ url = '' }, response, next) => {
        const file = (files ??= cached(name, sources, generate)).get(name + url);
        if (file === undefined) return next();
        if (url.endsWith('.svg')) response.setHeader('Content-Type', 'image/svg+xml');
        response.end(file);
      });
    },
    generateBundle() {
      for (const [fileName, source] of cached(name, sources, generate)) {
        this.emitFile({ type: 'asset', fileName, source });
      }
    },
  };
}
