import check from 'icon:check';
import club from 'icon:club-fill';
import diamond from 'icon:diamond-fill';
import heart from 'icon:heart-fill';
import lightbulb from 'icon:lightbulb-fill';
import spade from 'icon:spade-fill';
import sparkle from 'icon:sparkle-fill';
import type { JSX } from 'preact';
import { Card } from '../../../ui/cards/Card.tsx';
import { CardGrid } from '../../../ui/cards/CardGrid.tsx';
import { Icon } from '../../../ui/controls/Icon.tsx';
import { memo, useDelayed, useSteady } from '../../../ui/hooks.ts';
import type { View } from '../state.ts';
import './Board.css';
import { Face } from './Face.tsx';
import { cardLabel, factsOf, t, type CardFacts } from './words.ts';

const WAVE_MILLIS = 400;
/** The cards cheer once the last pair has settled and the ending has come. */
const CHEER_MILLIS = 450;
const SUITS = [club, heart, spade, diamond];
const SEAT_COLOURS = ['#0d7a66', '#b8372a', '#6a3fc4', '#146ea3'];

type OnPick = (position: number, event: MouseEvent) => void;

/** A player's suit in their colour: on their figure, and on the pairs that they have won. */
export function SeatBadge({ seat }: { readonly seat: number }): JSX.Element {
  return (
    <span class="pairs-badge" style={{ '--seat': SEAT_COLOURS[seat] }} aria-hidden="true">
      <Icon path={SUITS[seat] ?? club} />
    </span>
  );
}

interface PlaceProps extends CardFacts {
  readonly count: number;
  readonly language: string | undefined;
  readonly hinted: boolean;
  readonly enchanted: boolean;
  /** Who won it, where several play. */
  readonly seat: number | undefined;
  /** In a face-up game: whether it is one of this turn's cards. */
  readonly pressed: boolean | undefined;
  readonly onPick: OnPick | undefined;
}

function Badge({ state, hinted, enchanted, seat }: PlaceProps): JSX.Element | null {
  if (seat !== undefined) return <SeatBadge seat={seat} />;
  const isPair = state === 'pair' || state === 'matched';
  const icon = enchanted ? sparkle : isPair ? check : hinted && lightbulb;
  if (!icon) return null;
  return (
    <span class={`pairs-badge ${icon === check ? '' : 'pairs-badge-gold'}`} aria-hidden="true">
      <Icon path={icon} />
    </span>
  );
}

/** A key held down is one press, not a Take Back. */
function ignoreRepeat(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault();
}

/** Prevents focus and hover on a touch, so that the tap is drawn sooner. */
function skipFocusByTouch(event: PointerEvent): void {
  if (event.pointerType === 'touch') event.preventDefault();
}

/** One card with its badge. Its props are plain values, so a move draws only the cards it changed. */
const Place = memo((props: PlaceProps): JSX.Element => {
  const { position, count, face, language, state, hinted, seat, pressed, onPick } = props;
  const style = {
    '--seat': seat === undefined ? undefined : SEAT_COLOURS[seat],
    animationDelay: `${(position / count) * WAVE_MILLIS}ms`,
  };
  return (
    <div class="pairs-place" data-state={state} data-hinted={hinted} style={style}>
      <Card
        face={face !== null && <Face face={face} language={language} />}
        label={cardLabel(props, language, hinted)}
        {...(onPick && {
          'aria-pressed': pressed,
          onClick: (event: MouseEvent) => onPick(position, event),
          onKeyDown: ignoreRepeat,
        })}
      />
      <Badge {...props} />
    </div>
  );
});

interface BoardProps {
  readonly view: View;
  /** The language of the cards' words. */
  readonly language?: string | undefined;
  /** Cards to point at. */
  readonly hinted?: readonly number[] | undefined;
  /** Magic is waiting for the next pick. */
  readonly enchanted?: boolean;
  /** The cards do not stretch, so that photos are seen as they were framed. */
  readonly keepShape?: boolean;
  /** Without it, the board is only a picture. */
  readonly onPick?: OnPick;
}

/** Draws any view. */
export function Board(props: BoardProps): JSX.Element {
  const { view, language, hinted = [], enchanted, keepShape, onPick } = props;
  const { cards, picks, owners, players, winners, open, magic } = view;
  const over = winners.length > 0;
  const cheering = useDelayed(over, CHEER_MILLIS);
  const pick = useSteady<Parameters<OnPick>>((...press) => onPick?.(...press));
  return (
    <div
      class={`pairs-board ${open ? 'pairs-open' : ''}`}
      data-cheering={cheering}
      data-enchanted={enchanted}
    >
      <CardGrid
        count={cards.length}
        label={t('cards')}
        stretch={!keepShape}
        settled={over}
        onPointerDown={skipFocusByTouch}
      >
        {cards.map((_, position) => (
          <Place
            key={position}
            {...factsOf(view, position)}
            count={cards.length}
            language={language}
            hinted={hinted.includes(position)}
            enchanted={magic && picks.includes(position)}
            seat={players.length > 1 ? (owners[position] ?? undefined) : undefined}
            pressed={open && picks.includes(position)}
            onPick={onPick && pick}
          />
        ))}
      </CardGrid>
    </div>
  );
}
