import { defineConfig } from 'vite';
import { buildFacts } from './scripts/vite/build-facts.ts';
import { englishMessages } from './scripts/vite/messages.ts';

/** The command is bundled with its libraries, so installing Parlour installs nothing else. */
export default defineConfig({
  publicDir: false,
  define: { ...buildFacts(), 'process.env.NODE_ENV': '"production"' },
  plugins: [englishMessages()],
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/parlour.ts',
    outDir: 'dist/cli',
    target: 'node20',
    license: { fileName: 'licences.txt' },
    rolldownOptions: { output: { chunkFileNames: '[name]-[hash].js' } },
  },
});
