// The backup of a player with a long history and some photos.
import { createHash, randomBytes } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { halfYearOf } from '../../e2e/support/progress.ts';
import { randomFor } from '../../src/engine/random.ts';
import { newId, newKey } from '../../src/platform/chance.ts';

const MOVES_PER_CHUNK = 64;
/** About what a phone's photo is scaled down to, and its card. Like a JPEG, random bytes do not pack. */
const [WHOLE_BYTES, CARD_BYTES] = [400_000, 80_000];

type Line = [string, unknown, unknown];

function record(key: (string | number)[], value: object): Line {
  return ['records', key, { edits: [{ at: 1, value }] }];
}

/** Each game has its result, and a log of 10 to 90 moves. */
function* games(player: string, count: number): Generator<Line> {
  const random = randomFor(1, 'linking');
  for (const result of halfYearOf(count)) {
    const [id, length] = [newId(), 10 + random.below(81)];
    const moves = Array.from({ length }, () => `pick ${random.below(24)}`);
    const { game, millis, endedAt } = result;
    const [place, setup] = [
      { player, id, branch: 'b' },
      { cards: random.shuffled([...'abcdefghabcdefgh']) },
    ];
    const whole = length < MOVES_PER_CHUNK ? 0 : MOVES_PER_CHUNK;
    const log = {
      game,
      setup,
      length,
      helped: false,
      millis,
      lastMoveAt: millis,
      slot: 'main',
      endedAt,
    };
    yield record(['results', player, id, 'b'], { ...result, ...place });
    yield record(['games', player, id, 'b'], { ...place, ...log, tail: moves.slice(whole) });
    if (whole)
      yield record(['moves', player, id, 'b', 0], {
        ...place,
        index: 0,
        moves: moves.slice(0, whole),
      });
  }
}

function* photos(player: string, count: number): Generator<Line> {
  const [set, times] = ['family', { '*': 1 }];
  if (count > 0)
    yield record(['sets', player, set], { player, id: set, title: 'Family', language: '', times });
  for (let place = 0; place < count; place++) {
    const id = `p${place}`;
    const clips = [];
    for (const bytes of [randomBytes(CARD_BYTES), randomBytes(WHOLE_BYTES)]) {
      const name = createHash('sha256').update(bytes).digest('hex');
      yield ['media', name, { $bytes: bytes.toString('base64') }];
      clips.push({ at: 0, of: '', cuts: [], bytes: name });
    }
    yield record(['set-items', player, set, id], {
      player,
      set,
      id,
      place,
      picture: `photo:1:${id}`,
      times,
    });
    yield record(['set-photos', player, set, id, id], {
      player,
      set,
      item: id,
      id,
      clip: clips[0],
      wholes: [clips[1]],
    });
  }
}

export function backupWith(gameCount: number, photoCount: number): Buffer {
  const id = newId();
  const player = {
    id,
    name: 'Ana',
    picture: 'fox',
    createdAt: 1,
    key: newKey(),
    times: { '*': 1 },
  };
  const lines = [
    record(['players', id], player),
    ...games(id, gameCount),
    ...photos(id, photoCount),
  ];
  const all = [
    { kind: 'parlour-backup', format: 3, createdAt: 0 },
    ...lines,
    { records: lines.length },
  ];
  return gzipSync(all.map((line) => `${JSON.stringify(line)}\n`).join(''), { level: 1 });
}
