// Playing, and what is earned or made beside it.
import type { OwnLevel } from '../../src/games/klotski/records.ts';
import type { Mode } from '../../src/play/modes/mode.ts';
import { markOf } from '../../src/play/runs/marks.ts';
import { moveTokens } from '../holdings.ts';
import type { Action, Deed, Turn } from '../step.ts';
import type { Table } from '../world.ts';

const CARDS = ['a', 'a', 'b', 'b', 'c', 'c'];
const PICKS = ['continue', ...CARDS.map((_, place) => `pick ${place}`)];
const PAIRS = { game: 'pairs', setup: { cards: CARDS }, moves: PICKS, winning: PICKS } as const;
/** More moves than are stored in one chunk. */
const LONG = 66;

/** Where games are played. A game is won by making the first of `winning` that is allowed. */
const TABLES = [
  {
    game: 'klotski',
    slot: 'main',
    setup: { layout: 'AAB./AA../..../..../....' },
    moves: ['B c1', 'B d1', 'B c2', 'B d2'],
    winning: ['A b4'],
  },
  { ...PAIRS, slot: 'main' },
  { ...PAIRS, slot: 'daily' },
] as const;

type Kind = (typeof TABLES)[number];

async function sit({ app, tab }: Turn, { game, slot }: Kind): Promise<Table> {
  if (tab.table?.store.slot.game === game && tab.table.store.slot.slot === slot) return tab.table;
  tab.leaveTable();
  const [player, watched, once] = [tab.me, app.signal(false), slot === 'daily'];
  const overtaken = (): void => void (table.isOvertaken = true);
  const conflicts = { overtaken, keptBoth: () => undefined };
  const store = new app.SlotStore({ player, game, slot, once }, conflicts, watched);
  const mode = { slot, isOwn: !once, offers: [], ...(once && { attempts: 'one' }) };
  const place = { definition: app.DEFINITIONS[game], player, store, watched };
  const session = new app.LiveSession({ ...place, mode: mode as unknown as Mode }, {} as never);
  const table: Table = { session, store, watched, isOvertaken: false };
  await session.restore();
  watched.value = true;
  return (tab.table = table);
}

function tokensAt({ session }: Table): string[] {
  const game = session.toStored();
  return game ? moveTokens(game.id, game.moves) : [];
}

/** At their own table of Pairs, a player sits down with another if there is one. */
function deal({ app, tab, world, random }: Turn, table: Table, { game, slot, setup }: Kind): void {
  const others = app.players.peek().flatMap(({ id }) => (id === tab.me ? [] : id));
  const isTogether = game === 'pairs' && slot === 'main' && others.length > 0;
  const seats = random.shuffled(isTogether ? [tab.me, random.pick(others)] : [tab.me]);
  const seated = { ...setup, ...(isTogether && { players: seats.map((player) => ({ player })) }) };
  table.session.open({ format: 1, game, setup: seated, moves: [] }, 'started');
  const attempt = { seats, earns: true, isDaily: slot === 'daily' };
  world.ledger.attempts.set(String(table.session.toStored()?.id), attempt);
}

/** Goes to a table, mostly the one that the tab is at, and reports what `use` did there. */
function atTable(
  use: (turn: Turn, table: Table, kind: Kind) => unknown,
  only?: Kind,
): Action['run'] {
  return async (turn) => {
    const { app, tab, world, random } = turn;
    const { game, slot } = tab.table?.store.slot ?? {};
    const here = TABLES.filter((one) => one.game === game && one.slot === slot);
    const kind = only ?? random.pick([...TABLES, ...here, ...here, ...here]);
    const table = await sit(turn, kind);
    const { session } = table;
    if (!session.log) deal(turn, table, kind);
    const [had, wasOver] = [tokensAt(table), session.log?.status !== 'playing'];
    await use(turn, table, kind);
    const [makes, id, { log }] = [tokensAt(table), String(session.toStored()?.id), session];
    const { seats = [], earns } = world.ledger.attempts.get(id) ?? {};
    const isHere = (one: string): boolean =>
      app.players.peek().some((player) => player.id === app.currentIdOf(one));
    const outcomes = seats.flatMap((player, seat): [string, string][] =>
      earns && isHere(player) ? [[player, String(log?.resultFor(seat).status)]] : [],
    );
    return {
      owners: [tab.me, ...seats],
      makes: makes.filter((token) => !had.includes(token)),
      takesBack: wasOver ? [] : had.filter((token) => !makes.includes(token)),
      ...(!wasOver && log?.status !== 'playing' && { ends: { id, outcomes } }),
    } satisfies Deed;
  };
}

function play({ session }: Table, count: number, choose: () => readonly string[]): void {
  for (let made = 0; made < count && session.log?.status === 'playing'; made++) {
    const last = session.log.moves.at(-1);
    session.play(choose().find((move) => move !== last && session.allows(move)) ?? 'continue');
  }
}

function wander(count: number): Parameters<typeof atTable>[0] {
  return ({ random }, table, { moves }) =>
    play(table, count + random.below(3), () => random.shuffled(moves));
}

function undo({ world, random }: Turn, { session }: Table): void {
  const attempt = world.ledger.attempts.get(String(session.toStored()?.id));
  const wasOver = session.log?.status !== 'playing';
  for (let count = random.pick([1, 1, 5]); count > 0; count--) session.undo();
  if (attempt && wasOver)
    world.ledger.attempts.set(String(session.toStored()?.id), { ...attempt, earns: false });
}

export const GAMES: readonly Action[] = [
  { name: 'makes a few moves', weight: 9, run: atTable(wander(1)) },
  { name: 'makes many moves', weight: 1, run: atTable(wander(LONG - 3), TABLES[0]) },
  {
    name: 'plays to the end',
    weight: 7,
    run: atTable((_, table, { winning }) => play(table, 20, () => winning)),
  },
  { name: 'undoes', weight: 4, run: atTable(undo, TABLES[0]) },
  {
    name: 'starts a new game',
    weight: 2,
    run: atTable((turn, table, kind) => kind.slot === 'daily' || deal(turn, table, kind)),
  },
  {
    name: 'switches to the spare game',
    weight: 4,
    async run({ tab }) {
      const spare = tab.table?.store.spare.peek();
      if (spare) await tab.table?.store.exchange(spare);
      return spare ? {} : undefined;
    },
  },
];

/** Does something to one of the player's Klotski levels. */
function onLevel(use: (turn: Turn, level: OwnLevel) => Deed): Action['run'] {
  return async (turn) => {
    const levels = await turn.app.ownLevels.all(turn.tab.me);
    return levels.length > 0 ? use(turn, turn.random.pick(levels)) : undefined;
  };
}

export const EARNINGS: readonly Action[] = [
  {
    name: 'makes a Klotski level',
    weight: 1,
    run({ app, tab, token, id: step }) {
      const [id, name] = [`own-${step}`, token('level')];
      app.ownLevels.put({ player: tab.me, id, name, madeAt: 0, puzzle: TABLES[0].setup });
      return { makes: [name] };
    },
  },
  {
    name: 'renames a level',
    weight: 3,
    run: onLevel(({ app, token }, level) => {
      const name = token('level');
      app.ownLevels.put({ ...level, name });
      return { makes: [name], replaces: 'typing' };
    }),
  },
  {
    name: 'deletes a level',
    weight: 2,
    run: onLevel(({ app }, { player: owner, id }) => {
      app.ownLevels.delete(owner, id);
      return { bins: [{ owner, name: `klotski-levels/${id}` }] };
    }),
  },
  {
    name: 'earns stars',
    weight: 3,
    run({ app, tab, random }) {
      const [level, stars] = [random.pick(['one', 'two']), 1 + random.below(3)];
      app.solvedLevels.put({ player: tab.me, game: 'klotski', level, stars, leadsTo: 2 });
      return { makes: [`star ${stars} of ${level}`] };
    },
  },
  {
    name: 'answers a word in a run',
    weight: 5,
    async run({ app, random, token }) {
      const [place, item] = [app.placeOf('animals', 'hangman'), { id: 'fox', word: 'fox' }];
      const next = markOf(await app.readAnswers(place), item).round;
      // A game that was dealt before the last answer, as in another tab, is of an earlier round.
      const [round, tries] = [random.pick([next, 0]), [token('try')]];
      const outcome = random.pick(['right', 'missed'] as const);
      const answer = { item: item.id, word: item.word, round, outcome, tries, day: '2027-01-01' };
      await app.keepAnswers(place, [answer]);
      return { makes: round === next ? tries : [] };
    },
  },
];
