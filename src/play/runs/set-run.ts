// A player's own run through a set, and the answers that runs and practice keep.
import { makeItem, type Item, type ItemSet } from '../../content/sets/set.ts';
import { deviceId } from '../../data/clock.ts';
import { player } from '../../data/players.ts';
import { fingerprint } from '../../engine/hash.ts';
import type { Playthrough } from '../../engine/playthrough.ts';
import type { Game } from '../../games/contract.ts';
import { newSeed } from '../../platform/chance.ts';
import { dayAt } from '../../platform/dates.ts';
import { optionsOf, seated } from '../modes/dealing.ts';
import { pick } from '../modes/picker.ts';
import { answersIn, byItem, markOf, queueOf } from './marks.ts';
import type { Answer, Answers, Dealt } from './marks.ts';
import { runDeals, storedAnswer, storedAnswers, type Place } from './records.ts';
import type { Run } from './runner.ts';

/** Where the current player's answers to this set are kept. Its sections share them. */
export function placeOf(set: string, game: string): Place {
  return { player: player.peek().id, set, game };
}

export async function readAnswers({ player, set, game }: Place): Promise<Answers> {
  return byItem(await storedAnswers.all(player, set, game));
}

/** A word has one answer in each round: any given after it, as in another tab, is dropped. */
export async function keepAnswers(place: Place, given: readonly Answer[]): Promise<void> {
  const answers = await readAnswers(place);
  const isNew = ({ item, word = '', round }: Answer): boolean =>
    round >= markOf(answers, { id: item, word }).round;
  storedAnswers.put(...given.filter(isNew).map((answer) => storedAnswer(place, answer)));
}

/** Has these items asked again, as Start again and Practise do. Their first tries and misses stand. */
export async function putBack(place: Place, items: readonly Item[]): Promise<void> {
  const answers = await readAnswers(place);
  const opened = items.flatMap(({ id, word = '' }): Answer[] => {
    const { latest, round } = markOf(answers, { id, word });
    return latest === 'open'
      ? []
      : [{ item: id, word, round, outcome: 'open', tries: [], day: '' }];
  });
  storedAnswers.put(...opened.map((answer) => storedAnswer(place, answer)));
}

function roundsIn(dealt: readonly Dealt[]): number {
  return dealt.reduce((sum, { round }) => sum + round, 0);
}

/** `latestSet` gives the set as it now is, since it can be edited during the run. */
export function setRun(game: Game, slot: string, latestSet: () => ItemSet): Run {
  const place = placeOf(latestSet().id, game.rules.id);

  /** By whichever device dealt it last. None if they have all dealt another game since. */
  async function dealtIn(log: Playthrough): Promise<readonly Dealt[]> {
    const setup = fingerprint(log.setup);
    const deals = (await runDeals.all(place.player, place.game))
      .filter(
        (one) => one.setup === setup && (one.slot === slot || one.slot.startsWith(`${slot}@`)),
      )
      .map(({ dealt }) => dealt);
    return deals.sort((a, b) => roundsIn(b) - roundsIn(a))[0] ?? [];
  }

  function isRetyped({ item }: Dealt): boolean {
    return latestSet().items.some(({ id, word }) => id === item.id && word !== item.word);
  }

  return {
    async keep(played) {
      const dealt = await dealtIn(played.log);
      await keepAnswers(place, answersIn(game, played, dealt, dayAt()));
    },
    async isCurrent(log) {
      const [dealt, answers] = await Promise.all([dealtIn(log), readAnswers(place)]);
      const isWaiting = ({ item, round }: Dealt): boolean => markOf(answers, item).round <= round;
      return dealt.some(isWaiting) && !dealt.some(isRetyped);
    },
    async deal() {
      const answers = await readAnswers(place);
      const course = { game, options: optionsOf(game), set: latestSet() };
      const hand = pick(course, queueOf(course, answers, dayAt()));
      if (!hand) return undefined;
      const dealt = hand.items.map((item) => ({
        item: makeItem(item.id, item),
        round: markOf(answers, item).round,
      }));
      const setup = seated(game, await game.dealing.deal(course.options, newSeed(), hand.set));
      // The log holds the setup as parsed, which may order its keys differently.
      const parsed = game.rules.parseSetup(setup);
      const table = { player: place.player, game: place.game, slot: `${slot}@${deviceId()}` };
      if (parsed.ok) runDeals.put({ ...table, setup: fingerprint(parsed.value), dealt });
      return setup;
    },
  };
}
