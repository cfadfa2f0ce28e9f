import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { minifySync, type Plugin } from 'vite';
import { readCatalogues } from './catalogues.ts';
import { ROOT } from './generated-folder.ts';

const FILE = 'start-check.js';

function wordsByLanguage(): Record<string, (string | undefined)[]> {
  const rows = readCatalogues()
    .filter(({ namespace }) => namespace === 'start')
    .map(({ language, messages }) => [
      language,
      [messages.tooOld, messages.cutShort, messages.retry],
    ]);
  return Object.fromEntries(rows) as Record<string, (string | undefined)[]>;
}

/** Ships the script that says why Parlour cannot start, and runs it before the app's own. */
export function startCheck(): Plugin {
  return {
    name: 'parlour:start-check',
    apply: 'build',
    transformIndexHtml: (html) =>
      html.replace('</title>', `</title>\n    <script defer src="./${FILE}"></script>`),
    generateBundle() {
      const script = readFileSync(join(ROOT, 'src/features/app', FILE), 'utf8');
      // Compressing would bring in newer syntax.
      const { code } = minifySync(FILE, script, { compress: false });
      const source = `var MESSAGES=${JSON.stringify(wordsByLanguage())};${code}`;
      this.emitFile({ type: 'asset', fileName: FILE, source });
    },
  };
}
