import { useLayoutEffect, useState } from 'preact/hooks';
import { playEffect } from '../../../platform/audio/sound.ts';
import { announce } from '../../../ui/overlays/say.ts';
import { useCountdown } from '../../hooks.ts';
import type { MemoriaGame, MemoriaSession } from '../dealing.ts';
import { stageAt, type Stage } from '../timing.ts';
import { spoken } from './words.ts';

const EFFECTS = {
  study: 'drop',
  deal: 'deal',
  cheer: 'wellDone',
  slip: 'miss',
  won: 'win',
  lost: 'lose',
} as const;

function playSound({ view }: MemoriaGame, { name }: Stage): void {
  if (name === 'pick') return;
  if (name !== 'turn') playEffect(EFFECTS[name]);
  else if (view.after === 'miss') playEffect('miss');
  // Each right pick sounds a note higher.
  else playEffect('match', Math.floor((view.picks.length * 6) / view.cards));
}

function seconds(millis: number): number {
  return Math.max(1, Math.ceil(millis / 1000));
}

/** What the table shows just now. It follows the game's clock, and plays no move. */
export function useStage(session: MemoriaSession, game: MemoriaGame): Stage {
  const [cheered, setCheered] = useState(0);
  const { view, status, moveCount } = game;
  const { name, from, until } = stageAt(view, session.clock.since('move'));
  // A gentle game's study is never cut short.
  const isTimed =
    status === 'playing' && until !== undefined && !(session.gentle && name === 'study');
  const left = useCountdown(session, isTimed ? { millis: until, since: 'move' } : undefined);
  // The clock may pass the stage's end between those two readings of it.
  const [, redraw] = useState({});
  useLayoutEffect(() => void (isTimed && left === 0 && name !== 'study' && redraw({})));

  if (status !== 'playing') return { name: status === 'won' ? 'won' : 'lost', layout: view };
  if (view.mode === 'gentle' && view.previous && cheered !== moveCount) {
    return { name: 'cheer', layout: view.previous, proceed: () => setCheered(moveCount) };
  }
  return {
    name,
    layout: (name !== 'study' && view.previous) || view,
    ...(isTimed && { time: { left: seconds(left), whole: seconds(until - from) } }),
  };
}

/** The sound and speech that open each stage. */
export function useFeedback(game: MemoriaGame, stage: Stage): void {
  useLayoutEffect(() => {
    playSound(game, stage);
    announce(spoken(game, stage));
  }, [game.moveCount, stage.name]);
}
