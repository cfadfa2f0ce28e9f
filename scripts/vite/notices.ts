import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** The licences of the art, fonts and data travel with every copy of the site. */
export function notices(): Plugin {
  return {
    name: 'parlour:notices',
    generateBundle() {
      for (const [from, fileName] of [
        ['LICENSE', 'licences/parlour.txt'],
        ['THIRD-PARTY-NOTICES.md', 'THIRD-PARTY-NOTICES.txt'],
      ] as const) {
        this.emitFile({ type: 'asset', fileName, source: readFileSync(from) });
      }
    },
  };
}
