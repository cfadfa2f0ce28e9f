import { deckName, pictureName } from '../../../content/decks/names.ts';
import { parsePhotoFace } from '../../../content/photos/faces.ts';
import { photoName } from '../../../content/photos/PhotoCard.tsx';
import { starsFor } from '../rules.ts';
import type { Layout, View } from '../state.ts';
import { parseCard, type Theme } from '../themes.ts';
import type { Game } from './props.ts';
import { t } from './t.ts';
import type { Moment } from './useMoment.ts';

const PRAISE = ['right.0', 'right.1', 'right.2', 'right.3', 'right.4'] as const;
const CHEERS = ['cheer.0', 'cheer.1', 'cheer.2'] as const;

export function themeName(theme: Theme): string {
  return theme === 'mixed' || theme === 'mono' || theme === 'own'
    ? t(`theme.${theme}`)
    : deckName(theme);
}

export function cardName(card: string, theme: Theme): string {
  const { picture, white } = parseCard(card, theme);
  const photo = parsePhotoFace(card);
  const name = photo ? photoName(photo) : pictureName(picture);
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
export function headline({ view, moveCount }: Game, { name, layout }: Moment): string | undefined {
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

/** What to do now, or what has just happened. */
export function instruction({ view, helped }: Game, { name, layout }: Moment): string {
  const { round, asked } = layout;
  if (name === 'study' && view.backwards && round > 1) return t('studyBackwards');
  if (name === 'study') return t('study', { count: round });
  if (name === 'deal') return t('dealing');
  if (name === 'won') return t('wonAll', { count: round });
  if (name === 'lost' || name === 'slip') return answer(layout, view.theme);
  if (name !== 'cheer') return t('ask', { place: (asked ?? 0) + 1 });
  const earnsStar =
    !helped &&
    view.mode === 'classic' &&
    view.theme !== 'own' &&
    starsFor(round) > starsFor(round - 1);
  return earnsStar ? t('starEarned') : t('roundDone', { round });
}

/** What a screen reader is told when a moment begins. */
export function spoken(game: Game, moment: Moment): string {
  const { name, layout } = moment;
  if (name === 'turn') return headline(game, moment) ?? '';
  if (name !== 'study') return [headline(game, moment), instruction(game, moment)].join(' ').trim();
  const cards = layout.sequence.map((card) => cardName(card ?? '', game.view.theme)).join(', ');
  return t('studySpoken', { round: layout.round, cards });
}
