// 2048 in the player's language. The progress page loads this file too, for `variantName`.
import { catalogue, formatList, message } from '../../../platform/messages.ts';
import type { GameState } from '../../contract.ts';
import { appetiteOf, codesOf, isThing, rowAndColumn, type CellCode, type Place } from '../board.ts';
import type { Types } from '../dealing.ts';
import type en from '../messages/en.json';
import type { Event, View } from '../rules.ts';
import type { Aim } from '../setup.ts';
import { characterCalled } from './pieces.ts';

export const t = catalogue<(typeof en)['2048']>('2048');

type Game = GameState<Types>;

export const journeyVariant = 'level';

export function variantName(variant: string): string {
  if (variant === 'level' || variant === 'custom-level') return t(`variant.${variant}`);
  const [mode, size] = variant.split('-');
  if (mode === 'race') return t('variant.race', { tile: size ?? '' });
  const name = mode === 'cat' || mode === 'classic' ? t(`mode.${mode}`) : message('ui.gentle');
  return `${name} · ${t('sizeOf', { size: Number(size) })}`;
}

function characterName(character: string | undefined): string {
  return t(`character.${characterCalled(character).id}`);
}

export function cellName(code: CellCode, character: string | undefined): string {
  if (typeof code === 'number') return code === 0 ? t('free') : String(code);
  if (isThing(code)) return t(`thing.${code}`);
  return t('hungry', { name: characterName(character), count: appetiteOf(code) });
}

export function aimText(aim: Aim): string {
  return typeof aim === 'number' ? t('aim.tile', { tile: String(aim) }) : t(`aim.${aim}`);
}

/** The board row by row, for a screen reader. */
export function describeBoard(
  { board, score, level }: View,
  character: string | undefined,
): string {
  const rows = board.map((codes, row) =>
    t('said.row', {
      row: row + 1,
      cells: codes.map((code) => cellName(code, character)).join(', '),
    }),
  );
  const figures = level
    ? [aimText(level.aim), t('said.movesLeft', { count: level.movesLeft })]
    : [t('said.score', { score })];
  return [...rows, ...figures].join(' ');
}

/** What to do now, in a line. */
export function instruction({ view, info, moveCount }: Game): string {
  if (view.level) return aimText(view.level.aim);
  if (info.isRace) return aimText(view.goal);
  if (moveCount === 0) return t('note.start');
  const count = codesOf(view.board).map(appetiteOf).find(Boolean);
  if (count) return t('note.hungry', { name: characterName(info.character), count });
  const { goal, highest } = view;
  return highest < goal
    ? t('note.goal', { goal })
    : t('note.onwards', { goal: highest, next: highest * 2 });
}

/** The words over the board, for an event that no one should miss. */
export function headline(event: Event, character: string | undefined): string | undefined {
  if (event.type === 'cat-exploded')
    return t(`character.${characterCalled(character).id}.farewell`);
  if (event.type === 'goal-reached') return t('goalReached', { goal: event.value });
  return event.type === 'room-made' ? t('said.room', { value: event.value }) : undefined;
}

/** A square for each move, green up to par, so that sharing gives no direction away. */
function squares({ status, moveCount, info }: Game): string {
  const withinPar = Math.min(moveCount, info.level?.par ?? moveCount);
  if (status === 'lost') return '⬛'.repeat(Math.min(moveCount, 30));
  return '🟩'.repeat(Math.min(withinPar, 30)) + '🟨'.repeat(Math.min(moveCount - withinPar, 30));
}

export function endingOf(game: Game): { title: string; text: string | undefined; share: string } {
  const { view, status, summary } = game;
  if (!view.level) {
    const text = t('result', { score: view.score, highest: view.highest });
    const share = `🏆 ${view.highest}`;
    return { title: t(status === 'won' ? 'won' : 'lost'), text, share };
  }
  const share = squares(game);
  if (status === 'lost') return { title: t('lost'), text: t('level.lost'), share };
  const text = summary.stars === 3 ? t('level.perfect') : undefined;
  return { title: t('level.won'), text, share };
}

/** A move in a few short sentences, for a screen reader. */
export function describeMove(game: Game): string {
  const { events, view, status, info } = game;
  if (status !== 'playing') return [endingOf(game).title, endingOf(game).text ?? ''].join('. ');
  const name = characterName(info.character);
  const where = (place: Place): { row: number; column: number } => {
    const [row, column] = rowAndColumn(place, info.size);
    return { row: row + 1, column: column + 1 };
  };
  const made = events.flatMap((event) => (event.type === 'merged' ? String(event.value) : []));
  const fed = events.filter(({ type }) => type === 'cat-fed').length;
  const sentences = events.map((event) => {
    if (event.type === 'cat-arrived') return t('said.arrived', { name });
    if (event.type === 'tool-used') return t(`said.${event.tool}`, where(event.to));
    if (event.type !== 'tile-added') return headline(event, info.character);
    return t('said.added', { value: event.value, ...where(event.at) });
  });
  return [
    made.length > 0 && t('said.merged', { tiles: formatList(made) }),
    fed > 0 && t('said.fed', { name, count: fed }),
    ...sentences,
    view.level && t('said.movesLeft', { count: view.level.movesLeft }),
  ]
    .filter(Boolean)
    .join(' ');
}
