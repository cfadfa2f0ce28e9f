// A pupil's attempts: beginning one, adding its games, and following how it stands.
import { hash } from '../../engine/hash.ts';
import type { Playthrough } from '../../engine/playthrough.ts';
import type { Result } from '../../engine/result.ts';
import type { Game } from '../../games/contract.ts';
import { newId } from '../../platform/chance.ts';
import { formatDay } from '../../platform/dates.ts';
import { deviceId } from '../../data/clock.ts';
import { gentle } from '../../data/preferences.ts';
import { askForLastingStorage } from '../../data/lasting.ts';
import { addPlayer, editPlayer, player } from '../../data/players.ts';
import { players, sameName, switchPlayer } from '../../data/players.ts';
import { setsText as sets, homeworkText as t } from '../../platform/texts.ts';
import { useRecords } from '../../ui/loading.tsx';
import { GAMES, nameOf } from '../../play/games.ts';
import { pick, type Hand } from '../../play/modes/picker.ts';
import { queueOf } from '../../play/runs/marks.ts';
import type { Run } from '../../play/runs/runner.ts';
import { pins } from '../../play/pins/records.ts';
import { PLAYER_PICTURES } from '../../play/player-name.ts';
import { homeworkRoute, LOOK, type Homework } from './homework.ts';
import { attempts, enrolments, MOST_MOVES, type Attempt, type Played } from './records.ts';
import { courseOf, ONE_DAY, replayAttempt, type Standing } from './replay.ts';

export function activityName(id: string): string {
  return id === LOOK ? sets('look') : nameOf(id);
}

export function dueText({ due }: Homework): string {
  return t('due', { day: formatDay(due, { weekday: 'long', day: 'numeric', month: 'long' }) });
}

export async function loadActivities({ activities }: Homework): Promise<Work['games']> {
  const modules = GAMES.filter(({ id }) => activities.includes(id));
  const loads = modules.map(async (one) => [one.id, await one.load()] as const);
  return new Map(await Promise.all(loads));
}

/** The player with this name, else the current one if nobody has claimed it, else a new one. */
function playerCalled(name: string): string {
  const all = players.peek();
  const namesake = all.find((one) => sameName(one.name, name));
  if (namesake) return namesake.id;
  const current = player.peek();
  const pictures = Object.keys(PLAYER_PICTURES);
  const isTaken = current.name || pins.current.peek().some(({ kind }) => kind === 'class');
  if (isTaken) return addPlayer(name, pictures[all.length % pictures.length] ?? '').id;
  editPlayer(current.id, { name });
  return current.id;
}

/** Each pupil is a player, which keeps apart those who share a tablet. */
export async function enrol({ teacher }: Homework, name: string): Promise<void> {
  const id = playerCalled(name);
  enrolments.update([id, teacher], (old) => old ?? { player: id, teacher, name, sender: newId() });
  askForLastingStorage();
  await switchPlayer(id);
}

/** Begins the current player's attempt of this number, unless it has begun. */
export async function beginAttempt(homework: Homework, attempt: number): Promise<void> {
  const { id } = player.peek();
  const enrolment = await enrolments.get(id, homework.teacher);
  if (!enrolment || (await attempts.all(id, homework.id, attempt)).length > 0) return;
  const { sender, name } = enrolment;
  // Two tabs that begin at once begin the same attempt.
  const seed = hash([deviceId(), sender, homework.id, attempt].join('/'));
  attempts.put({ player: id, homework: homework.id, attempt, sender, name, seed, games: [] });
  pins.put({ player: id, route: homeworkRoute(homework), kind: 'homework', title: homework.title });
}

/** Adds a game to the attempt as it was read. If another has been added since, nothing changes. */
export function addGame(
  { player: id, homework, attempt, seed, games }: Attempt,
  game: { id: string; moves: readonly string[]; helped: boolean },
  deal: Pick<Played, 'activity' | 'items' | 'setup'>,
): void {
  const played = {
    ...deal,
    moves: game.moves.slice(0, MOST_MOVES),
    ...(game.helped && { helped: true as const }),
    ...(gentle.peek() && { gentle: true as const }),
  };
  attempts.update([id, homework, attempt, seed], (old) =>
    old?.games.length === games.length
      ? { ...old, games: [...games, played], lastGame: game.id, received: undefined }
      : undefined,
  );
}

export interface Work {
  readonly all: readonly Attempt[];
  readonly latest: Attempt;
  readonly games: ReadonlyMap<string, Game>;
  readonly standing: Result<Standing>;
}

/** The current player's attempts, or `undefined` before the first. */
async function readWork(homework: Homework): Promise<Work | undefined> {
  const all = await attempts.all(player.peek().id, homework.id);
  all.sort((a, b) => a.attempt - b.attempt || a.games.length - b.games.length);
  const latest = all.at(-1);
  if (!latest) return undefined;
  const games = await loadActivities(homework);
  return { all, latest, games, standing: replayAttempt(homework, games, latest) };
}

export function useWork(homework: Homework): Work | undefined {
  return useRecords([attempts], () => readWork(homework), [homework.id, player.value.id]);
}

/** One activity of the attempt with this seed. It deals nothing unless that is the one to do. */
export function homeworkRun(homework: Homework, seed: number, game: Game): Run {
  const activity = game.rules.id;

  async function read(): Promise<{ attempt: Attempt; options: object; hand: Hand } | undefined> {
    const work = await readWork(homework);
    const current = work?.standing.ok ? work.standing.value.current : undefined;
    if (work?.latest.seed !== seed || current?.id !== activity) return undefined;
    const course = courseOf(homework, game, gentle.peek());
    const hand = pick(course, queueOf(course, current.answers, ONE_DAY));
    return hand && { attempt: work.latest, options: course.options, hand };
  }

  /** What is next, if this game asks it. */
  async function askedBy({ setup }: Playthrough): ReturnType<typeof read> {
    const next = await read();
    return next && game.dealing.asks?.(setup, next.hand.items, next.options) ? next : undefined;
  }

  return {
    async keep({ id, log, helped }) {
      const next = log.status === 'playing' ? undefined : await askedBy(log);
      if (!next || next.attempt.lastGame === id) return;
      const items = next.hand.items.map((item) => item.id);
      addGame(
        next.attempt,
        { id, moves: log.moves, helped },
        { activity, items, setup: log.setup },
      );
    },
    isCurrent: async (log) => (await askedBy(log)) !== undefined,
    async deal() {
      const next = await read();
      if (!next) return undefined;
      const dealSeed = hash(`${seed}/${next.attempt.games.length}`);
      return game.dealing.deal(next.options, dealSeed, next.hand.set);
    },
  };
}
