import { defineConfig } from 'vite';
import { artwork } from './scripts/vite/artwork.ts';
import { buildFacts } from './scripts/vite/build-facts.ts';
import { decks } from './scripts/vite/decks.ts';
import { leanCompat } from './scripts/vite/lean-compat.ts';
import { messages } from './scripts/vite/messages.ts';
import { noteWorkerPackages, notices } from './scripts/vite/notices.ts';
import { offline } from './scripts/vite/offline.ts';
import { packs } from './scripts/vite/packs.ts';
import { securityPolicy } from './scripts/vite/security-policy.ts';
import { startCheck } from './scripts/vite/start-check.ts';

export default defineConfig({
  // Relative addresses let the site work under any sub-path.
  base: './',
  cacheDir: '.cache/vite',
  define: buildFacts(),
  plugins: [
    artwork(),
    decks(),
    leanCompat(),
    messages(),
    packs(),
    notices(),
    startCheck(),
    securityPolicy(),
    offline(),
  ],
  worker: { format: 'es', plugins: () => [noteWorkerPackages()] },
  build: {
    outDir: 'dist/site',
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    license: { fileName: 'licences/libraries.txt' },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: {
        codeSplitting: {
          // Without these groups, opening a game takes 60 to 90 requests.
          groups: [
            { name: 'home', tags: ['$initial'], priority: 1 },
            // Playing alone needs nothing of the relay.
            {
              name: 'play',
              test: /src.(ui|play|engine(?!.relay)|platform)|icon:/,
              minShareCount: 6,
            },
          ],
        },
      },
    },
  },
});
