import down from 'icon:arrow-down';
import left from 'icon:arrow-left';
import right from 'icon:arrow-right';
import up from 'icon:arrow-up';
import type { JSX } from 'preact';
import { formatPercent } from '../../../platform/messages.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import type { Command } from '../../../ui/controls/command.ts';
import { Icon } from '../../../ui/controls/Icon.tsx';
import type { Advice } from '../coach/advice.ts';
import type { Direction } from '../slide.ts';
import './Directions.css';
import { t } from './words.ts';

const ARROWS = { left, up, down, right };
const EDGES = { left: 'left', up: 'top', down: 'bottom', right: 'right' };
const IN_A_ROW = ['left', 'up', 'down', 'right'] as const;

type Move = (direction: Direction) => void;

export function directionCommands(onMove: Move): Command[] {
  return IN_A_ROW.map((way) => ({ label: t(way), icon: ARROWS[way], run: () => onMove(way) }));
}

/** For anyone who can neither swipe nor press an arrow key. */
export function ArrowButtons({ onMove }: { readonly onMove: Move }): JSX.Element {
  return (
    <div class="directions" dir="ltr">
      {IN_A_ROW.map((way) => (
        <Button key={way} icon={ARROWS[way]} aria-label={t(way)} onClick={() => onMove(way)} />
      ))}
    </div>
  );
}

/** How the four moves compare, each as a share of the best. Pressing one plays it. */
export function Comparison({ advice, onMove }: { advice: Advice; onMove: Move }): JSX.Element {
  const [best] = advice;
  return (
    <div class="directions comparison" dir="ltr">
      {IN_A_ROW.map((way) => {
        const value = advice.find(({ direction }) => direction === way)?.value ?? null;
        const isBest = way === best?.direction;
        const fraction = isBest ? 1 : Math.floor(((value ?? 0) / (best?.value || 1)) * 1000) / 1000;
        const values = { direction: t(way), share: formatPercent(fraction, 1) };
        return (
          <Button
            key={way}
            icon={ARROWS[way]}
            kind={isBest ? 'primary' : 'plain'}
            disabled={value === null}
            aria-label={t(value === null ? 'advice.blocked' : 'advice.share', values)}
            onClick={() => onMove(way)}
          >
            {value === null ? '–' : values.share}
          </Button>
        );
      })}
    </div>
  );
}

/** The best direction, at that edge of the tray. */
export function Pointer({ direction }: { readonly direction: Direction }): JSX.Element {
  return (
    <div class="pointer" style={{ [`margin-${EDGES[direction]}`]: '-2.5%' }}>
      <Icon path={ARROWS[direction]} />
    </div>
  );
}
