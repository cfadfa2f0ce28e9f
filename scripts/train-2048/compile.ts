import { fileURLToPath } from 'node:url';
import { main as asc } from 'assemblyscript/asc';

const ROOT = new URL('../../', import.meta.url);
export const SEARCH_SOURCE = 'src/games/2048/coach/assembly/index.ts';

/** A file of the project, by its path from the root. */
export function projectFile(path: string): string {
  return fileURLToPath(new URL(path, ROOT));
}

/** Compiles AssemblyScript that manages its own memory, and so needs no runtime. */
export async function compile(source: string): Promise<Uint8Array<ArrayBuffer>> {
  let binary = new Uint8Array();
  const options = ['-O3', '--runtime', 'stub', '--noAssert', '--baseDir', projectFile('.')];
  const { error } = await asc([source, ...options, '--outFile', 'out.wasm'], {
    stderr: process.stderr,
    writeFile(_name, contents) {
      if (typeof contents !== 'string') binary = new Uint8Array(contents);
    },
  });
  if (error) throw new Error(`${source} does not compile.`);
  return binary;
}
