import check from 'icon:check';
import cross from 'icon:x';
import type { JSX } from 'preact';
import { useArrowKeys } from '../../../ui/arrow-keys.ts';
import { CardGrid } from '../../../ui/CardGrid.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import type { Layout } from '../state.ts';
import type { Theme } from '../themes.ts';
import './places.css';
import { t } from './t.ts';
import { ThemeCard } from './ThemeCard.tsx';
import { cardName } from './words.ts';

interface DeckProps {
  readonly layout: Layout;
  readonly theme: Theme;
  /** Nothing, while no pick counts. */
  readonly onPick?: ((place: number) => void) | undefined;
  readonly onRefused?: (() => void) | undefined;
}

/** The player's copy of the deck. */
export function Deck({ layout, theme, onPick, onRefused }: DeckProps): JSX.Element {
  const { deck, picks, wrong } = layout;
  const keys = useArrowKeys(deck.length);
  return (
    <CardGrid
      count={deck.length}
      label={t('deck')}
      class="memoria-cards memoria-deck"
      {...keys.group}
    >
      {deck.map((card, place) => {
        const mark = picks.includes(place) ? 'picked' : wrong.includes(place) && 'wrong';
        const name = cardName(card, theme);
        return (
          <div
            key={place}
            class={`memoria-place ${mark ? `memoria-${mark}` : ''}`}
            style={{ '--turn': place / deck.length }}
          >
            <ThemeCard
              card={card}
              theme={theme}
              label={mark ? t(`card.${mark}`, { name }) : name}
              aria-disabled={Boolean(mark) || !onPick}
              onClick={() => (onPick && !mark ? onPick(place) : onRefused?.())}
              {...keys.item(place)}
            />
            {mark && (
              <span class="memoria-badge">
                <Icon path={mark === 'picked' ? check : cross} />
              </span>
            )}
          </div>
        );
      })}
    </CardGrid>
  );
}
