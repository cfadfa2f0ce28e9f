// Bundles the app as a function of a browser's globals, so that opening a tab is one call.
import { resolve } from 'node:path';
import { compileFunction } from 'node:vm';
import { deflateRawSync } from 'node:zlib';
import * as fflate from 'fflate';
import { build, type Plugin, type Rolldown } from 'vite';
import { BREAKS } from './breaks.ts';
import { CIPHERS } from './ciphers.ts';
import { RELAY_BREAKS } from './relay/breaks.ts';

export type App = typeof import('./app.ts');

const ALL_BREAKS = [...BREAKS, ...RELAY_BREAKS];

/** Screens and a class's rooms, which no action reaches. */
const LEFT_OUT = /\.tsx$|src\/ui\/|player-name\.ts$|(class\/rooms|sending)\.ts$/;

const STAND_INS = `export const forgetRoomOf = () => {}, eraseHandIn = () => {};
  export const withMessages = (loading) => loading;`;

/** These hold nothing of a tab's, so all tabs share one copy. */
const SHARED = /^(valibot|fflate|pure-rand|@noble|@lingui)/;

function remembered<Given extends unknown[], T>(
  slow: (...given: Given) => T,
): (...given: Given) => T {
  const known = new Map<string, T>();
  return (...given) => {
    const name = JSON.stringify(given);
    if (!known.has(name)) known.set(name, slow(...given));
    return known.get(name) as T;
  };
}

/** Node's is the faster for the many small heads. */
function deflateSync(bytes: Uint8Array): Uint8Array {
  return new Uint8Array(deflateRawSync(bytes, { memLevel: 1, windowBits: 10, chunkSize: 1024 }));
}

/** Every break is in the bundle, and a tab's `BROKEN` names the one that is on, if any. */
function withBreaks(source: string, id: string): string {
  return ALL_BREAKS.filter(({ file }) => id.endsWith(file)).reduce(
    (code, { name, right, wrong }) => {
      if (code.split(right).length !== 2) throw new Error(`${id} must hold ${right} just once`);
      return code.replace(right, () => `(BROKEN === '${name}' ? (${wrong}) : (${right}))`);
    },
    source,
  );
}

const inTab: Plugin = {
  name: 'parlour:laws',
  enforce: 'pre',
  resolveId(source) {
    if (source === 'mqtt') return source;
    return source.endsWith('/play/games.ts') ? resolve('laws/games.ts') : undefined;
  },
  load(id) {
    if (id === 'mqtt') return 'export default { connect: (...given) => MQTT.connect(...given) };';
    if (id.endsWith('/platform/texts.ts'))
      return 'export const togetherText = (...all) => JSON.stringify(all);';
    return LEFT_OUT.test(id) ? STAND_INS : undefined;
  },
  transform: withBreaks,
};

async function bundle(): Promise<(globals: Record<string, unknown>) => App> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    plugins: [inTab],
    build: {
      write: false,
      minify: false,
      target: 'esnext',
      lib: { entry: 'laws/app.ts', formats: ['cjs'] },
      rolldownOptions: {
        external: SHARED,
        shimMissingExports: true,
        output: { codeSplitting: false },
      },
    },
  })) as [Rolldown.RolldownOutput];
  const [{ imports }] = output;
  // Copying each shared package's exports would slow the opening of every tab.
  const code = output[0].code.replaceAll('= __toESM(', '= Object(');
  const missing = ALL_BREAKS.find(({ name }) => !code.includes(name));
  if (missing) throw new Error(`${missing.file} is not in the bundle`);
  const shared: Record<string, unknown> = { ...CIPHERS, fflate: { ...fflate, deflateSync } };
  for (const name of imports.filter((one) => SHARED.test(one))) {
    shared[name] ??= { ...((await import(name)) as object) };
  }
  const compiled = remembered((names: string[]) =>
    compileFunction(code, ['exports', 'require', ...names], { filename: 'tab.js' }),
  );
  return (globals) => {
    const [exports, require] = [{}, (name: string): unknown => shared[name]];
    Reflect.apply(compiled(Object.keys(globals)), undefined, [
      ...[exports, require],
      ...Object.values(globals),
    ]);
    return exports as App;
  };
}

/** A fresh copy of the app's modules, which sees these in place of the real globals. */
export const loadApp = await bundle();
