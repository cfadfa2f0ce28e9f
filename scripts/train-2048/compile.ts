import { fileURLToPath } from 'node:url';

interface Compiler {
  readonly main: (
    argv: string[],
    host: { stderr: unknown; writeFile(name: string, contents: Uint8Array | string): void },
  ) => Promise<{ error: Error | null }>;
}

// Hidden from the type checker: the package's types redefine `Array.at` and more for everyone.
const COMPILER: string = 'assemblyscript/asc';
const { main: asc } = (await import(COMPILER)) as Compiler;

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
