import * as v from 'valibot';
import { findSet } from '../../content/sets/library.ts';
import type { ItemSet } from '../../content/sets/set.ts';
import { randomFor } from '../../engine/random.ts';
import { ok, type Result } from '../../engine/result.ts';
import { SAVE_FORMAT, type Save } from '../../engine/save.ts';
import type { Game, GameTypes, Seat } from '../../games/contract.ts';
import { levelAt } from '../../games/gentle.ts';
import { newSeed } from '../../platform/chance.ts';
import { gentle } from '../../data/preferences.ts';
import { playerSettings, type Settings } from '../../data/settings.ts';
import { reachedIn } from '../gentle/level.ts';
import { pick, type Course } from './picker.ts';

const settingsByGame = new Map<Game, Settings<GameTypes['options']>>();

/** The current player's stored choices of how this game is dealt. */
export function storedOptions(game: Game): Settings<GameTypes['options']> {
  const settings = settingsByGame.get(game) ?? playerSettings(game.rules.id, game.dealing.options);
  settingsByGame.set(game, settings);
  return settings;
}

/** The options to deal with: the player's, under their gentle level if they have one. */
export function optionsOf(game: Game): object {
  const options = storedOptions(game).value;
  return gentle.value ? gentleOptions(game, options, reachedIn(game.rules.id)) : options;
}

export function gentleOptions(
  { dealing }: Pick<Game, 'dealing'>,
  options: object,
  reached: number,
): object {
  return { ...options, ...dealing.gentle(levelAt(reached), reached < 0) };
}

export function saveOf({ rules }: Game, setup: unknown, meta?: Save['meta']): Save {
  return { format: SAVE_FORMAT, game: rules.id, setup, moves: [], ...(meta && { meta }) };
}

const pileSchema = v.optional(v.object({ seed: v.number(), drawn: v.number() }));

/** Draws from a shuffled set, so that no item comes twice before all have come. */
function drawFrom(course: Course): ItemSet | undefined {
  const { game, set } = course;
  const key = `${game.rules.id}/${set.id}`;
  const piles = playerSettings('piles', v.object({ [key]: pileSchema }));
  const last = piles.value[key];
  const { seed, drawn } =
    last && last.drawn < set.items.length ? last : { seed: newSeed(), drawn: 0 };
  const order = randomFor(seed).shuffled(set.items);
  const queue = [...order.slice(drawn), ...order.slice(0, drawn)];
  const hand = pick(course, queue);
  const reached = Math.max(...(hand?.items ?? []).map((item) => queue.indexOf(item)), 0) + 1;
  piles.update({ [key]: { seed, drawn: drawn + reached } });
  return hand?.set;
}

/** A game outside a run, from this set or else the one that the options name, if the game accepts it. */
export async function drawGame(
  game: Game,
  options: object,
  chosen?: ItemSet,
): Promise<{ setup: unknown; set?: ItemSet | undefined }> {
  const id = game.dealing.setOf?.(options);
  const found = chosen ?? (id === undefined ? undefined : await findSet(id));
  const set = found && game.dealing.accepts(found) ? found : undefined;
  const drawn = set && drawFrom({ game, options, set });
  return { setup: await game.dealing.deal(options, newSeed(), drawn), set };
}

export async function dealWith(game: Game, options: object): Promise<Result<Save>> {
  return ok(saveOf(game, (await drawGame(game, options)).setup));
}

/** Without `seats` it is for one, as in a race or a run: the player's usual opponents are left out. */
export function seated(
  { dealing: { turns } }: Game,
  setup: unknown,
  seats?: readonly Seat[],
): unknown {
  if (!turns || (!seats && turns.seatsOf(setup).length === 1)) return setup;
  return turns.seat(setup, seats ?? [{}]);
}
