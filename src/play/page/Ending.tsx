import flame from 'icon:flame-fill';
import magnifier from 'icon:magnifying-glass';
import shareIcon from 'icon:share-network';
import star from 'icon:star-fill';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isOnlooker, type GameState } from '../../games/contract.ts';
import { formatNumber } from '../../platform/messages.ts';
import { navigate } from '../../platform/navigation.ts';
import { preferences } from '../../data/preferences.ts';
import { uiText as ui, playText as t } from '../../platform/texts.ts';
import { CommandButton, Button } from '../../ui/controls/Button.tsx';
import type { Command } from '../../ui/controls/command.ts';
import { Icon } from '../../ui/controls/Icon.tsx';
import { Stars } from '../../ui/controls/Stars.tsx';
import { celebrate } from '../../ui/frame/celebrate.ts';
import type { EndingWords } from '../../ui/frame/chrome.ts';
import { measureName } from '../games.ts';
import { useDailies } from '../daily/dailies.ts';
import type { NextStep, Session } from '../modes/mode.ts';
import { attentive } from '../session/open-session.ts';
import './Ending.css';
import { finishedLogs } from './incoming.ts';
import { share } from './share.ts';

/** Review, in the games that have one. */
export function reviewCommands(session: Session): Command[] {
  function run(): void {
    const log = session.toStored();
    if (!log) return;
    finishedLogs.set(log.id, log);
    navigate(`review/${log.id}`);
  }
  return session.definition.review ? [{ label: t('review'), icon: magnifier, run }] : [];
}

function nextStep(session: Session, words: EndingWords): NextStep {
  const step = { ...session.mode.next(session), run: () => session.next() };
  if (!session.mode.isOwn || !words.next) return step;
  return { ...step, label: words.next.label, run: words.next.run ?? step.run };
}

interface EndingProps {
  readonly session: Session;
  readonly words: EndingWords;
  /** False for a moment, while it is only laid out. */
  readonly shown: boolean;
}

/** How any game ends, in any mode. It is no dialog: the last position stays in sight. */
export function Ending({ session, words, shown }: EndingProps): JSX.Element | null {
  const game = session.game.value;
  const panel = useRef<HTMLElement>(null);
  const [held, setHeld] = useState(false);
  const dailies = useDailies();
  const streak = game?.isSeated ? dailies.streak : 0;
  const next = nextStep(session, words);
  const justEnded = game?.cause === 'move' || game?.cause === 'redo';
  const movesOn = shown && justEnded && next.inPlace && !held && !session.gentle && attentive.value;
  useLayoutEffect(() => {
    if (!shown) return;
    if (justEnded && game.status === 'won' && !words.still && !isOnlooker(game)) celebrate();
    // Enter must reach the next step, whichever control was used last.
    if (document.activeElement?.closest('input, dialog, [role="menu"]')) return;
    panel.current?.querySelector<HTMLElement>('.button-primary')?.focus({ preventScroll: true });
  }, [shown]);
  useLayoutEffect(() => {
    if (!movesOn || words.movesOnAfter === undefined) return undefined;
    const timer = setTimeout(() => next.run(), words.movesOnAfter);
    return () => clearTimeout(timer);
  }, [movesOn]);
  if (!game) return null;

  const shareCommand = {
    label: session.mode.shareLabel ?? t('share'),
    icon: shareIcon,
    run: () => share(session, words, streak),
  };
  const sharing = isOnlooker(game) ? [] : [shareCommand];
  const others = session.gentle ? [] : [...reviewCommands(session), ...sharing];
  const stars = session.gentle || !game.counts ? undefined : game.summary.stars;
  const hold = (): void => setHeld(true);
  const Extra = session.mode.Ending;
  return (
    <section ref={panel} class="ending panel" aria-label={words.title}>
      {stars !== undefined && game.status === 'won' && <Stars count={stars} />}
      {session.gentle && preferences.value.rewardStars && <EarnedStar session={session} />}
      <h2>{words.title}</h2>
      {words.text && <p class="ending-text quiet">{words.text}</p>}
      {Extra && <Extra session={session} />}
      {!session.gentle && <Figures session={session} game={game} streak={streak} />}
      <div class="row">
        <Button kind="primary" onClick={() => next.run()}>
          {next.label}
          {movesOn && words.movesOnAfter !== undefined && <Seconds millis={words.movesOnAfter} />}
        </Button>
        {others.map((command) => (
          <CommandButton
            key={command.label}
            command={command}
            onFocus={hold}
            onPointerDown={hold}
          />
        ))}
      </div>
    </section>
  );
}

/** One star for each game of this kind that a child has finished. */
function EarnedStar({ session }: { readonly session: Session }): JSX.Element {
  const count = session.tallies.value.reduce((sum, { wins }) => sum + wins, 0);
  return (
    <span class="stars" role="img" aria-label={t('ending.starsEarned', { count })}>
      <span class="star-earned">
        <Icon path={star} />
      </span>
      {formatNumber(count)}
    </span>
  );
}

/** Counts down to a step that is about to happen by itself. */
function Seconds({ millis }: { readonly millis: number }): JSX.Element {
  const [left, setLeft] = useState(Math.ceil(millis / 1000));
  useLayoutEffect(() => {
    const timer = setInterval(() => setLeft((last) => Math.max(1, last - 1)), 1000);
    return () => clearInterval(timer);
  }, []);
  return (
    <span class="ending-seconds" aria-hidden="true">
      {formatNumber(left)}
    </span>
  );
}

interface FiguresProps {
  readonly session: Session;
  readonly game: GameState;
  readonly streak: number;
}

/** The figure that matters, beside its par or the player's best, and the streak. */
function Figures({ session, game, streak }: FiguresProps): JSX.Element {
  const { measure, par, variant } = game.summary;
  const best = session.tallies.value.find((tally) => tally.variant === variant)?.best;
  const beside = par ?? (game.isSeated ? best : undefined);
  return (
    <>
      <dl class="ending-figures">
        <div class="ending-measure">
          <dt>{measureName(session.definition.rules.id, game.summary.best)}</dt>
          <dd>{formatNumber(measure)}</dd>
        </div>
        {beside !== undefined && (
          <div>
            <dt>{t(par === undefined ? 'ending.best' : 'ending.par')}</dt>
            <dd>{formatNumber(beside)}</dd>
          </div>
        )}
        {streak > 0 && (
          <div>
            <dt>{t('ending.streak')}</dt>
            <dd>
              <Icon path={flame} /> {formatNumber(streak)}
            </dd>
          </div>
        )}
      </dl>
      {game.record && <p class="ending-record">{ui('record')}</p>}
      {!game.counts && (
        <p class="ending-helped small-print">{game.helped ? ui('helped') : t('ending.given')}</p>
      )}
    </>
  );
}
