import type { Plugin } from 'vite';
import { iconSet, pictureSvg } from '../pictures/icon-sets.ts';

function iconPath(name: string): string {
  const { icons } = iconSet('ph');
  const body = (icons[`${name}-bold`] ?? icons[name])?.body;
  if (body === undefined) throw new Error(`Phosphor has no icon called “${name}”.`);
  return Array.from(body.matchAll(/ d="([^"]+)"/g), ([, path]) => path).join('M0 0');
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
