import check from 'icon:check';
import lightbulb from 'icon:lightbulb-fill';
import sparkle from 'icon:sparkle-fill';
import type { JSX } from 'preact';
import { useArrowKeys } from '../../../ui/arrow-keys.ts';
import { Card } from '../../../ui/Card.tsx';
import { CardGrid } from '../../../ui/CardGrid.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import type { View } from '../rules.ts';
import './Board.css';
import { Face } from './Face.tsx';
import { SeatBadge } from './SeatBadge.tsx';
import { t } from './t.ts';
import { cardLabel } from './words.ts';

interface BoardProps {
  readonly view: View;
  /** Face-down cards to point at. */
  readonly hinted?: readonly number[] | undefined;
  /** Magic is waiting for the next pick. */
  readonly enchanted?: boolean;
  /** The cards do not stretch, so that photos are seen as they were framed. */
  readonly keepShape?: boolean;
  /** Without it, the board is only a picture. */
  readonly onPick?: (position: number, event: MouseEvent) => void;
}

function Mark(props: { view: View; position: number; hinted: boolean }): JSX.Element | null {
  const { view, position, hinted } = props;
  const owner = view.owners[position] ?? null;
  const picked = view.picks.includes(position);
  if (owner !== null && view.players.length > 1) return <SeatBadge seat={owner} />;
  const found = owner !== null || (picked && view.match);
  const icon = (picked && view.magic && sparkle) || (found && check) || (hinted && lightbulb);
  if (!icon) return null;
  return (
    <span class={`pairs-badge ${icon === check ? '' : 'pairs-badge-gold'}`} aria-hidden="true">
      <Icon path={icon} />
    </span>
  );
}

function stateOf(view: View, position: number): string {
  if (view.owners[position] !== null) return 'matched';
  if (!view.picks.includes(position)) return 'down';
  return view.match ? 'pair' : 'up';
}

/** Draws any view. */
export function Board({
  view,
  hinted = [],
  enchanted,
  keepShape,
  onPick,
}: BoardProps): JSX.Element {
  const arrows = useArrowKeys(view.cards.length);
  return (
    <div class="pairs-board" data-over={view.winners.length > 0} data-enchanted={enchanted}>
      <CardGrid count={view.cards.length} label={t('cards')} stretch={!keepShape} {...arrows.group}>
        {view.cards.map((face, position) => (
          <div
            key={position}
            class="pairs-place"
            data-state={stateOf(view, position)}
            data-hinted={hinted.includes(position)}
            data-seat={view.players.length > 1 ? view.owners[position] : undefined}
            style={{ '--order': position / view.cards.length }}
          >
            <Card
              face={face !== null && <Face face={face} />}
              label={cardLabel(view, position, hinted.includes(position))}
              {...(onPick && {
                ...arrows.item(position),
                onClick: (event: MouseEvent) => onPick(position, event),
                // A key held down is one press, not a Take Back.
                onKeyDown: (event: KeyboardEvent) =>
                  event.repeat && event.key === 'Enter' && event.preventDefault(),
              })}
            />
            <Mark view={view} position={position} hinted={hinted.includes(position)} />
          </div>
        ))}
      </CardGrid>
    </div>
  );
}
