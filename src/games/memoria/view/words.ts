// Memoria in words: for the table, for screen readers, for the ending and for the progress page.
import { deckName } from '../../../content/decks/names.ts';
import { mediaName } from '../../../content/sets/media.ts';
import { parseMediaRef } from '../../../content/sets/set.ts';
import { catalogue, message } from '../../../platform/messages.ts';
import type { EndingWords } from '../../../ui/frame/chrome.ts';
import { wordOn, type MemoriaGame } from '../dealing.ts';
import type en from '../messages/en.json';
import { starsIn } from '../records.ts';
import { starsFor } from '../rules.ts';
import type { Layout, View } from '../state.ts';
import { parseCard, THEMES, type Theme } from '../themes.ts';
import type { Stage } from '../timing.ts';

export const t = catalogue<(typeof en)['memoria']>('memoria');

const PRAISE = ['right.0', 'right.1', 'right.2', 'right.3', 'right.4'] as const;
const CHEERS = ['cheer.0', 'cheer.1', 'cheer.2'] as const;

export function themeName(theme: Theme): string {
  return theme === 'mixed' || theme === 'mono' || theme === 'own'
    ? t(`theme.${theme}`)
    : deckName(theme);
}

export function cardName(card: string, theme: Theme): string {
  const { picture, white } = parseCard(card, theme);
  const name = parseMediaRef(picture) ? mediaName(picture) : wordOn(picture);
  return theme === 'mixed' ? t(white ? 'card.white' : 'card.coloured', { name }) : name;
}

export function placeName(card: string | null, index: number, theme: Theme): string {
  const place = index + 1;
  return card === null
    ? t('card.down', { place })
    : t('card.up', { place, name: cardName(card, theme) });
}

/** The whole table, for a screen reader. */
export function describeTable({ round, sequence, deck, picks, theme }: View): string {
  const row = sequence.map((card, index) => placeName(card, index, theme)).join('. ');
  const left = deck
    .filter((_, place) => !picks.includes(place))
    .map((card) => cardName(card, theme));
  return t('described', { round, row, count: left.length, deck: left.join(', ') });
}

/** The message that takes the counter's place, if there is one. */
export function headline(
  { view, moveCount }: MemoriaGame,
  { name, layout }: Stage,
): string | undefined {
  if (name === 'won' || name === 'lost') return t(name);
  if (name === 'cheer') return t(CHEERS[(layout.round - 1) % CHEERS.length] ?? 'cheer.0');
  if (name !== 'turn' && name !== 'slip') return undefined;
  return t(view.after === 'miss' ? 'tryAgain' : (PRAISE[moveCount % PRAISE.length] ?? 'right.0'));
}

function answer({ asked, sequence, wrong, round }: Layout, theme: Theme): string {
  const place = asked ?? round - 1;
  if (wrong.length === 0) return '';
  return t('answer', { place: place + 1, name: cardName(sequence[place] ?? '', theme) });
}

/** Stars are for a classic game of a theme, played without help. */
export function earnsStars({ counts, view }: MemoriaGame): boolean {
  return counts && view.mode === 'classic' && view.theme !== 'own';
}

/** What to do now, or what has just happened. */
export function instruction(game: MemoriaGame, { name, layout }: Stage): string {
  const { view } = game;
  const { round, asked } = layout;
  if (name === 'study' && view.backwards && round > 1) return t('studyBackwards');
  if (name === 'study') return t('study', { count: round });
  if (name === 'deal') return t('dealing');
  if (name === 'won') return t('wonAll', { count: round });
  if (name === 'lost' || name === 'slip') return answer(layout, view.theme);
  if (name !== 'cheer') return t('ask', { place: (asked ?? 0) + 1 });
  return earnsStars(game) && starsFor(round) > starsFor(round - 1)
    ? t('starEarned')
    : t('roundDone', { round });
}

/** What a screen reader is told when a stage begins. */
export function spoken(game: MemoriaGame, stage: Stage): string {
  const { name, layout } = stage;
  if (name === 'turn') return headline(game, stage) ?? '';
  if (name !== 'study') return [headline(game, stage), instruction(game, stage)].join(' ').trim();
  const cards = layout.sequence.map((card) => cardName(card ?? '', game.view.theme)).join(', ');
  return t('studySpoken', { round: layout.round, cards });
}

/** Share gets a square for each round, filled if it was finished. */
export function endingWords({ view, status, summary: { measure } }: MemoriaGame): EndingWords {
  const won = status === 'won';
  return {
    title: t(won ? 'won' : 'gameLost'),
    text: won ? t('wonAll', { count: view.round }) : answer(view, view.theme),
    share: '🟪'.repeat(measure) + '⬜'.repeat(view.rounds - measure),
  };
}

function partName(part: string): string {
  if (part === 'practice' || part === 'backwards') return t(part);
  if (part === 'gentle') return message('ui.gentle');
  const [cards = 0, rounds = 0] = part.split('x').map(Number);
  return t('size', { cards, rounds });
}

export function starsHeld(variant: string): number {
  const [theme = ''] = variant.split('/');
  // A set's stars are only in its results, so no Reset takes them.
  return theme === 'own' ? Infinity : starsIn(theme);
}

export function variantName(variant: string): string {
  const [theme, ...parts] = variant.split('/');
  const name = themeName(THEMES.find((id) => id === theme) ?? 'own');
  return [name, ...parts.map(partName)].join(' · ');
}
