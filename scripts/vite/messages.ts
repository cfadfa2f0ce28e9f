import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import type { Plugin } from 'vite';
import { fingerprint } from '../../src/engine/hash.ts';
import { fileOf, readCatalogues } from './catalogues.ts';

type Compiled = Record<string, unknown>;

/** The compiled messages of each file to ship, by `LANGUAGE/PART.json`. */
function compileBundles(): Map<string, Compiled> {
  const bundles = new Map<string, Compiled>();
  for (const { namespace, language, messages } of readCatalogues()) {
    for (const [key, text] of Object.entries(messages)) {
      const id = `${namespace}.${key}`;
      const file = `${language}/${fileOf(namespace, key)}.json`;
      const bundle = bundles.get(file) ?? {};
      bundle[id] = compileMessageOrThrow(text);
      bundles.set(file, bundle);
    }
  }
  return bundles;
}

/** Ships the catalogues as two files for each language: the home page's, and the rest. */
export function messages(): Plugin {
  let folder = 'messages/dev';
  return {
    name: 'parlour:messages',
    config(_, { command }) {
      const catalogues = readCatalogues();
      if (command === 'build')
        folder = `messages/${fingerprint([...compileBundles()]).slice(0, 8)}`;
      const languages = [...new Set(catalogues.map(({ language }) => language))].join();
      return {
        define: {
          'import.meta.env.MESSAGES_FOLDER': JSON.stringify(folder),
          'import.meta.env.LANGUAGES': JSON.stringify(languages),
        },
      };
    },
    configureServer(server) {
      server.middlewares.use(`/${folder}`, (request, response) => {
        response.setHeader('Content-Type', 'application/json');
        response.end(JSON.stringify(compileBundles().get(request.url?.slice(1) ?? '') ?? {}));
      });
    },
    generateBundle() {
      for (const [file, bundle] of compileBundles()) {
        const source = JSON.stringify(bundle);
        this.emitFile({ type: 'asset', fileName: `${folder}/${file}`, source });
      }
    },
  };
}

/** Gives the command every English message as one module. */
export function englishMessages(): Plugin {
  const id = 'virtual:english';
  return {
    name: 'parlour:english',
    resolveId: (source) => (source === id ? `\0${id}` : undefined),
    load(source) {
      if (source !== `\0${id}`) return undefined;
      const bundles = compileBundles();
      const english = { ...bundles.get('en/home.json'), ...bundles.get('en/rest.json') };
      return `export default ${JSON.stringify(english)};`;
    },
  };
}
