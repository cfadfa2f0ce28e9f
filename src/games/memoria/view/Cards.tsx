import check from 'icon:check';
import cross from 'icon:x';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatNumber } from '../../../platform/messages.ts';
import { CardGrid } from '../../../ui/cards/CardGrid.tsx';
import { Icon } from '../../../ui/controls/Icon.tsx';
import { memo, useDelayed, useSteady } from '../../../ui/hooks.ts';
import type { Layout } from '../state.ts';
import type { Theme } from '../themes.ts';
import './Cards.css';
import { ThemeCard } from './ThemeCard.tsx';
import { cardName, placeName, t } from './words.ts';

/** Dealt cards land face down, and turn up this long after the deck has appeared. */
const TURN_UP_MILLIS = 650;
/** How long all the cards take to come, and to turn. Spreading them out keeps each frame short. */
const DEAL_MILLIS = 450;
const WAVE_MILLIS = 280;

interface RowPlaceProps {
  readonly card: string | null;
  readonly index: number;
  readonly count: number;
  readonly theme: Theme;
  readonly asked: boolean;
}

const RowPlace = memo(({ card, index, count, theme, asked }: RowPlaceProps): JSX.Element => (
  <div
    class={`memoria-place ${asked ? 'memoria-asked' : ''}`}
    style={{ '--turn': index / count, '--lean': index % 2 ? 1 : -1 }}
  >
    <ThemeCard
      card={card}
      theme={theme}
      label={placeName(card, index, theme)}
      class={asked ? 'memoria-beckoning' : ''}
    />
    <span class="memoria-badge" aria-hidden="true">
      {formatNumber(index + 1)}
    </span>
  </div>
));

interface TableProps {
  readonly layout: Layout;
  readonly theme: Theme;
  /** The game is over, and its cards only shrink to make room for the ending. */
  readonly settled?: boolean;
}

/** The cards to recall, each with its number. A ring marks the one that is asked for. */
export function Row({ layout, theme, settled }: TableProps): JSX.Element {
  const { sequence, asked, deck, round } = layout;
  return (
    <CardGrid count={round} label={t('row')} class="memoria-cards memoria-row" settled={settled}>
      {sequence.map((card, index) => (
        <RowPlace
          key={`${round}/${index}`}
          {...{ card, index, theme }}
          count={round}
          asked={index === asked && deck.length > 0}
        />
      ))}
    </CardGrid>
  );
}

interface DeckPlaceProps {
  readonly place: number;
  readonly count: number;
  readonly card: string;
  readonly theme: Theme;
  readonly isDealt: boolean;
  readonly mark: 'picked' | 'wrong' | false;
  readonly onPress: (place: number) => void;
}

const DeckPlace = memo((props: DeckPlaceProps): JSX.Element => {
  const { place, count, card, theme, isDealt, mark, onPress } = props;
  const up = useDelayed(true, TURN_UP_MILLIS + (place / count) * WAVE_MILLIS, !isDealt);
  const hasCome = useDelayed(true, (place / count) * DEAL_MILLIS, !isDealt || place === 0);
  if (!hasCome) return <div class="memoria-awaited" />;
  const name = cardName(card, theme);
  return (
    <div class="memoria-place" data-mark={mark || undefined} style={{ '--turn': place / count }}>
      <ThemeCard
        card={up ? card : null}
        theme={theme}
        label={mark ? t(`card.${mark}`, { name }) : name}
        aria-disabled={mark ? true : undefined}
        onClick={() => onPress(place)}
      />
      {mark && (
        <span class="memoria-badge">
          <Icon path={mark === 'picked' ? check : cross} />
        </span>
      )}
    </div>
  );
});

interface DeckProps extends TableProps {
  /** It appears by being dealt, face down at first. */
  readonly dealing: boolean;
  /** `undefined` while no pick counts. */
  readonly onPick: ((place: number) => void) | undefined;
  readonly onRefused: (() => void) | undefined;
}

/** The player's copy of the deck. */
export function Deck(props: DeckProps): JSX.Element {
  const { layout, theme, settled, dealing, onPick, onRefused } = props;
  const { deck, picks, wrong } = layout;
  const [isDealt] = useState(dealing);
  const markOf = (place: number): DeckPlaceProps['mark'] =>
    picks.includes(place) ? 'picked' : wrong.includes(place) && 'wrong';
  const onPress = useSteady((place: number) =>
    onPick && !markOf(place) ? onPick(place) : onRefused?.(),
  );
  return (
    <CardGrid
      count={deck.length}
      label={t('deck')}
      class={`memoria-cards memoria-deck ${isDealt ? 'memoria-dealt' : ''}`}
      settled={settled}
      aria-disabled={!onPick}
    >
      {deck.map((card, place) => (
        <DeckPlace
          key={place}
          {...{ place, card, theme, isDealt, onPress }}
          count={deck.length}
          mark={markOf(place)}
        />
      ))}
    </CardGrid>
  );
}
