// Part of `npm run lint`: outside the games' folders, only the list of games names one.
import { readdirSync, readFileSync } from 'node:fs';

const FOLDERS = ['engine', 'platform', 'content', 'ui', 'data', 'relay', 'play', 'features', 'cli'];
const THE_LIST = 'src/play/games.ts';
/** Frozen readers, which must name what each game stored or dealt in an older format. */
const OLDER_FORMATS = /^src\/(data\/older\/|features\/homework\/format-1\.ts)/;
/** These are plain words too, so they count only as a name, an id, or part of a path or class. */
const PLAIN_WORDS = ['pairs', 'spelling'];

function patternFor(game: string): RegExp {
  if (!PLAIN_WORDS.includes(game)) return new RegExp(`(?<![a-z\\d])${game}(?!\\d)`, 'i');
  const name = game.charAt(0).toUpperCase() + game.slice(1);
  return new RegExp(`\\b${name}\\b|['"\`/]${game}['"\`/.-]|\\.${game}-`);
}

function isChecked(path: string): boolean {
  if (path === THE_LIST || OLDER_FORMATS.test(path)) return false;
  return /(\.tsx?|\.css|\/en\.json)$/.test(path) && !/\.test[.-]/.test(path);
}

const patterns = readdirSync('src/games', { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => patternFor(name));

const files = FOLDERS.flatMap((folder) =>
  readdirSync(`src/${folder}`, { recursive: true, encoding: 'utf8' }).map(
    (path) => `src/${folder}/${path.replaceAll('\\', '/')}`,
  ),
).filter(isChecked);

for (const file of files) {
  for (const [index, line] of readFileSync(file, 'utf8').split('\n').entries()) {
    if (!patterns.some((pattern) => pattern.test(line))) continue;
    console.error(`${file}:${index + 1} names a game: ${line.trim()}`);
    process.exitCode = 1;
  }
}
