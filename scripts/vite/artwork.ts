import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { optimize } from 'svgo';
import type { Plugin } from 'vite';

interface IconSet {
  readonly width: number;
  readonly height: number;
  readonly icons: Readonly<Record<string, { readonly body: string } | undefined>>;
}

const sets = new Map<string, IconSet>();

function iconSet(name: string): IconSet {
  const path = createRequire(import.meta.url).resolve(`@iconify-json/${name}/icons.json`);
  const set = sets.get(name) ?? (JSON.parse(readFileSync(path, 'utf8')) as IconSet);
  sets.set(name, set);
  return set;
}

function iconPath(name: string): string {
  const { icons } = iconSet('ph');
  const body = (icons[`${name}-bold`] ?? icons[name])?.body;
  if (body === undefined) throw new Error(`Phosphor has no icon called “${name}”.`);
  return Array.from(body.matchAll(/ d="([^"]+)"/g), ([, path]) => path).join('M0 0');
}

function pictureSvg(name: string): string {
  const { icons, width, height } = iconSet('noto');
  const body = icons[name]?.body;
  if (body === undefined) throw new Error(`Noto has no picture called “${name}”.`);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${body}</svg>`;
  return optimize(svg, { floatPrecision: 1 }).data;
}

/** Lets code import one icon (`icon:house`) or picture (`picture:fox`), so only those ship. */
export function artwork(): Plugin {
  return {
    name: 'parlour:artwork',
    resolveId: { filter: { id: /^(icon|picture):/ }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: /^.(icon|picture):/ },
      handler(id) {
        const name = id.slice(id.indexOf(':') + 1);
        if (id.startsWith('\0icon:')) return `export default ${JSON.stringify(iconPath(name))};`;
        const source = pictureSvg(name);
        if (this.environment.mode === 'dev') {
          return `export default "data:image/svg+xml,${encodeURIComponent(source)}";`;
        }
        const file = this.emitFile({ type: 'asset', name: `${name}.svg`, source });
        return `export default import.meta.ROLLUP_FILE_URL_${file};`;
      },
    },
  };
}
