import eye from 'icon:eye';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../../ui/Button.tsx';
import { useShortcuts } from '../../../ui/command.ts';
import { useChrome } from '../../../ui/frame/chrome.ts';
import type { Table } from '../../table.ts';
import { Countdown } from './Countdown.tsx';
import { Deck } from './Deck.tsx';
import './Play.css';
import type { Game } from './props.ts';
import { Row } from './Row.tsx';
import { isStill } from './settings.ts';
import { Smiles } from './Smiles.tsx';
import { Status } from './Status.tsx';
import { t } from './t.ts';
import { useCues } from './useCues.ts';
import { useMoment } from './useMoment.ts';
import { instruction } from './words.ts';

/** A row of up to this many cards stays on one line, though two lines would make them larger. */
const ONE_LINE = 5;

interface PlayProps {
  readonly table: Table;
  readonly game: Game;
  readonly paused: boolean;
  /** The game has ended, and its ending has been shown. */
  onOver(): void;
}

function focusFirst(within: HTMLElement | null): void {
  within?.querySelector<HTMLElement>('button:not([tabindex="-1"])')?.focus();
}

/** One game: the row above, the deck below, and between them what to do now. */
export function Play({ table, game, paused, onOver }: PlayProps): JSX.Element {
  const moment = useMoment(table, game, paused, onOver);
  const { name, layout, time } = moment;
  const { theme, mode } = game.view;
  const over = game.status !== 'playing';
  const studying = name === 'study';
  // There is room for one here. The menu that follows offers them all.
  const [review] = useChrome().afterwards;
  const lower = useRef<HTMLDivElement>(null);
  const ready = (): unknown => table.play('ready');
  const look = (): unknown => table.play('look');
  const offersLook = mode !== 'classic' && ['deal', 'turn', 'pick'].includes(name);

  useCues(game, moment);
  useShortcuts([
    { label: t('ready'), keys: ['r', 'Enter'], disabled: paused || !studying, run: ready },
    ...(offersLook ? [{ label: t('look'), keys: ['l'], disabled: paused, run: look }] : []),
  ]);
  useLayoutEffect(() => focusFirst(lower.current), []);
  useLayoutEffect(() => {
    // Ready and the deck replace each other, and the focus must not fall between them.
    if (!paused && document.activeElement?.matches('body, h1')) focusFirst(lower.current);
  }, [studying, paused]);

  return (
    <div
      class={`memoria-play memoria-${name} ${over && time?.left === 1 ? 'memoria-leaving' : ''}`}
    >
      <Status game={game} moment={moment} />
      <div
        class="memoria-upper"
        style={{ '--in-line': layout.round <= ONE_LINE ? layout.round : 1 }}
      >
        <Row layout={layout} theme={theme} />
      </div>
      <div class="memoria-prompt">
        <p>{instruction(game, moment)}</p>
        {isStill() && !studying && (
          <span class="memoria-pause">{time && <Countdown {...time} />}</span>
        )}
        {offersLook && (
          <Button icon={eye} onClick={look}>
            {t('look')}
          </Button>
        )}
        {over && review && (
          <Button icon={review.icon} onClick={() => review.run()}>
            {review.label}
          </Button>
        )}
        {over && !time && (
          <Button kind="primary" onClick={onOver}>
            {t('continue')}
          </Button>
        )}
      </div>
      <div ref={lower} class="memoria-lower">
        {studying ? (
          <div class="memoria-waiting">
            {time && <Countdown {...time} />}
            <Button kind="primary" class="memoria-large" onClick={ready}>
              {t('ready')}
            </Button>
          </div>
        ) : (
          <Deck
            layout={layout}
            theme={theme}
            onPick={name === 'pick' ? (place) => table.play(`pick ${place}`) : undefined}
          />
        )}
      </div>
      {(name === 'cheer' || name === 'won') && <Smiles round={layout.round} />}
    </div>
  );
}
