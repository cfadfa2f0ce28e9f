import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { MODEL_PATH, checksumOf, modelPath } from '../../src/games/2048/coach/model-file.ts';
import { projectFile } from './compile.ts';

/** Puts a model in the place of the current one, and gives its path in the project. */
export function publish(file: Uint8Array): string {
  const facts = { checksum: checksumOf(file), bytes: file.length };
  const path = `public/${modelPath(facts.checksum)}`;
  mkdirSync(projectFile('public/models'), { recursive: true });
  rmSync(projectFile(`public/${MODEL_PATH}`), { force: true });
  writeFileSync(projectFile(path), file);
  writeFileSync(
    projectFile('src/games/2048/coach/model.json'),
    `${JSON.stringify(facts, null, 2)}\n`,
  );
  return path;
}
