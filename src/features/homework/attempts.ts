// A pupil's attempts: beginning one, adding its games, and following how it stands.
import type { Result } from '../../engine/result.ts';
import { newId, newSeed } from '../../platform/chance.ts';
import { formatDay } from '../../platform/dates.ts';
import { gentle } from '../../data/preferences.ts';
import { askForLastingStorage } from '../../data/lasting.ts';
import { addPlayer, editPlayer, keepFirstPlayer, player } from '../../data/players.ts';
import { players, sameName, switchPlayer } from '../../data/players.ts';
import { setsText as sets, homeworkText as t } from '../../platform/texts.ts';
import { useRecords } from '../../ui/loading.tsx';
import { GAMES, nameOf } from '../../play/games.ts';
import { pins } from '../../play/pins/records.ts';
import { PLAYER_PICTURES } from '../../play/player-name.ts';
import { homeworkRoute, LOOK, type Homework } from './homework.ts';
import { attempts, enrolments, MOST_MOVES, type Attempt } from './records.ts';
import { replayAttempt, type Games, type Standing } from './replay.ts';

export function activityName(id: string): string {
  return id === LOOK ? sets('look') : nameOf(id);
}

export function dueText({ due }: Homework): string {
  return t('due', { day: formatDay(due, { weekday: 'long', day: 'numeric', month: 'long' }) });
}

export async function loadActivities({ activities }: Homework): Promise<Games> {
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
  keepFirstPlayer();
  enrolments.update([id, teacher], (old) => old ?? { player: id, teacher, name, sender: newId() });
  askForLastingStorage();
  await switchPlayer(id);
}

/** Begins the current player's attempt of this number, unless it has begun. */
export async function beginAttempt(homework: Homework, attempt: number): Promise<void> {
  const { id } = player.peek();
  const enrolment = await enrolments.get(id, homework.teacher);
  if (!enrolment || (await attempts.get(id, homework.id, attempt))) return;
  const { sender, name } = enrolment;
  const fresh = { player: id, homework: homework.id, attempt, sender, name, seed: newSeed() };
  attempts.update([id, homework.id, attempt], (old) => old ?? { ...fresh, games: [] });
  pins.put({ player: id, route: homeworkRoute(homework), kind: 'homework', title: homework.title });
}

/** Adds a game to the attempt as it was read. If another has been added since, nothing changes. */
export function addGame(
  { player: id, homework, attempt, games }: Attempt,
  game: { id: string; moves: readonly string[]; helped: boolean },
): void {
  const played = {
    moves: game.moves.slice(0, MOST_MOVES),
    ...(game.helped && { helped: true as const }),
    ...(gentle.peek() && { gentle: true as const }),
  };
  attempts.update([id, homework, attempt], (old) =>
    old?.games.length === games.length
      ? { ...old, games: [...games, played], lastGame: game.id, received: undefined }
      : undefined,
  );
}

export interface Work {
  readonly all: readonly Attempt[];
  readonly latest: Attempt;
  readonly standing: Result<Standing>;
}

/** The current player's attempts, or `undefined` before the first. */
export async function readWork(homework: Homework): Promise<Work | undefined> {
  const all = await attempts.all(player.peek().id, homework.id);
  const latest = all.at(-1);
  if (!latest) return undefined;
  const standing = await replayAttempt(homework, await loadActivities(homework), {
    ...latest,
    gentle: gentle.peek(),
  });
  return { all, latest, standing };
}

export function useWork(homework: Homework): Work | undefined {
  return useRecords([attempts], () => readWork(homework), [
    homework.id,
    player.value.id,
    gentle.value,
  ]);
}
