import eye from 'icon:eye';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../../ui/controls/Button.tsx';
import { useShortcuts } from '../../../ui/controls/command.ts';
import { useDelayed } from '../../../ui/hooks.ts';
import { finishMotion } from '../../../ui/input/finish-motion.ts';
import { say, useAnnounced } from '../../../ui/overlays/say.ts';
import type { MemoriaGame, MemoriaSession } from '../dealing.ts';
import type { Stage } from '../timing.ts';
import { Deck, Row } from './Cards.tsx';
import './Play.css';
import { isStill } from './settings.ts';
import { Smiles } from './Smiles.tsx';
import { Countdown, Status } from './Status.tsx';
import { useFeedback, useStage } from './useStage.ts';
import { instruction, t } from './words.ts';

/** A row of up to this many cards stays on one line, though two lines would make them larger. */
const ONE_LINE = 5;
/** The deck and the smiles come once the cards have turned, so that no tap waits for them. */
const ENTRANCE_MILLIS = 200;
/** The cards dance later still, when any ending has come too. */
const DANCE_MILLIS = 400;

interface PlayProps {
  readonly session: MemoriaSession;
  readonly game: MemoriaGame;
  readonly paused: boolean;
}

interface PromptProps extends Omit<PlayProps, 'paused'> {
  readonly stage: Stage;
  readonly onLook: (() => unknown) | undefined;
}

/** What to do now, between the row and the deck. */
function Prompt({ session, game, stage, onLook }: PromptProps): JSX.Element {
  const { name, time, proceed } = stage;
  const button = t(proceed ? 'continue' : name === 'study' ? 'ready' : 'look');
  const nudge = session.prompting.value ? t('nudge', { button }) : undefined;
  const showsPauses = isStill() && name !== 'study' && game.view.mode !== 'gentle';
  useAnnounced(nudge);
  if (game.status !== 'playing') return <div class="memoria-prompt" />;
  return (
    <div class="memoria-prompt">
      <p>
        {instruction(game, stage)}
        {nudge && <small>{nudge}</small>}
      </p>
      {showsPauses && <span class="memoria-pause">{time && <Countdown {...time} />}</span>}
      {onLook && (
        <Button icon={eye} onClick={onLook}>
          {t('look')}
        </Button>
      )}
      {proceed && (
        <Button kind="primary" onClick={proceed}>
          {t('continue')}
        </Button>
      )}
    </div>
  );
}

/** Ready or Continue if either is there, else the deck, or the table until that is dealt. */
function focusNext(within: HTMLElement | null): void {
  const next = within?.querySelector<HTMLElement>('.button-primary, .card[tabindex="0"]') ?? within;
  if (next !== document.activeElement) next?.focus();
}

/** Follows `shown` at once when it goes, and a moment late when it comes. */
function useEntrance(shown: boolean, millis = ENTRANCE_MILLIS): boolean {
  return (useDelayed(shown, shown ? millis : 0) || isStill()) && shown;
}

/** One game: the row above, the deck below, and between them what to do now. */
export function Play({ session, game, paused }: PlayProps): JSX.Element {
  const stage = useStage(session, game);
  const { name, layout, time, proceed } = stage;
  const { theme, mode } = game.view;
  const untimed = mode === 'gentle';
  const isOver = game.status !== 'playing';
  const studying = name === 'study';
  const hasDeck = useEntrance(!studying);
  const hasSmiles = useEntrance(name === 'cheer' || name === 'won');
  const dances = useEntrance(name === 'cheer' || name === 'won', DANCE_MILLIS);
  const twirls = useEntrance(name === 'won', DANCE_MILLIS + ENTRANCE_MILLIS);
  const element = useRef<HTMLDivElement>(null);
  function ready(): void {
    // Taking away a button that has the focus would lay the page out in the middle of a render.
    element.current?.focus();
    session.play('ready');
  }
  const look = (): unknown => session.play('look');
  const offersLook = mode !== 'classic' && ['deal', 'turn', 'pick'].includes(name);
  // An untimed game makes no one wait after a pick, and answers a tap that cannot count.
  const picking = name === 'pick' || (untimed && name === 'turn');
  const answer = (): void =>
    say(proceed ? t('nudge', { button: t('continue') }) : instruction(game, stage));

  useFeedback(game, stage);
  useShortcuts([
    { label: t('ready'), keys: ['r', 'Enter'], disabled: paused || !studying, run: ready },
    ...(offersLook ? [{ label: t('look'), keys: ['l'], disabled: paused, run: look }] : []),
  ]);
  useLayoutEffect(() => focusNext(element.current), [proceed !== undefined]);
  useLayoutEffect(() => {
    // Ready and the deck replace each other, so the focus is moved to whichever is there.
    if (!paused && document.activeElement?.matches('body, h1, .memoria-play'))
      focusNext(element.current);
  }, [studying, hasDeck, paused]);

  return (
    <div
      ref={element}
      tabIndex={-1}
      class={`memoria-play memoria-${name} ${dances ? 'memoria-dancing' : ''} ${twirls ? 'memoria-twirling' : ''}`}
      onPointerDown={picking || studying ? finishMotion : undefined}
    >
      <Status game={game} stage={stage} />
      <div
        class="memoria-upper"
        style={{ '--in-line': layout.round <= ONE_LINE ? layout.round : 1 }}
      >
        <Row layout={layout} theme={theme} settled={isOver} />
      </div>
      <Prompt {...{ session, game, stage }} onLook={offersLook ? look : undefined} />
      <div class="memoria-lower">
        {studying && (
          <div class="memoria-waiting">
            {time && <Countdown {...time} />}
            <Button kind="primary" class="memoria-large" onClick={ready}>
              {t('ready')}
            </Button>
          </div>
        )}
        {hasDeck && (
          <Deck
            layout={layout}
            theme={theme}
            settled={isOver}
            dealing={name === 'deal' && !isStill()}
            onPick={picking ? (place) => session.play(`pick ${place}`) : undefined}
            onRefused={untimed && !isOver ? answer : undefined}
          />
        )}
      </div>
      {hasSmiles && <Smiles round={layout.round} />}
    </div>
  );
}
