import { useRef, useState } from 'preact/hooks';
import { playEffect } from '../../../platform/audio/sound.ts';
import { explain } from '../../../platform/messages.ts';
import { reducedMotion } from '../../../data/preferences.ts';
import { announce } from '../../../ui/overlays/say.ts';
import { useChanges } from '../../hooks.ts';
import { advise, memoryOf } from '../coach.ts';
import type { PairsSession } from '../dealing.ts';
import { sayCard } from './feedback.ts';
import { hintSentence, seatName, t } from './words.ts';

/** Taps closer together than this are one tap: a double-click, or a trembling hand. */
export const TREMOR_MILLIS = 600;

/** A hint or a refusal, shown until the next move. */
interface Remark {
  readonly text: string;
  readonly hinted?: readonly number[] | undefined;
}

export interface Picking {
  /** The Magic button is down, and waits for a card. */
  readonly armed: boolean;
  readonly remark: Remark | undefined;
  readonly pick: (position: number, event: MouseEvent) => void;
  readonly toggleMagic: () => void;
  readonly hint: () => void;
}

function shake(card: Element): void {
  if (reducedMotion.value) return;
  card.animate({ translate: ['0', '-5%', '5%', '-3%', '0'] }, 280);
}

/** Turns what a player does into moves, and keeps the answer to show them. */
export function usePicking(session: PairsSession): Picking {
  const [armed, setArmed] = useState(false);
  const [remark, setRemark] = useState<Remark>();
  const lastTap = useRef<{ position: number; at: number } | undefined>(undefined);

  useChanges(session, ({ cause, view, events: [event] }) => {
    if (cause === 'helped') return;
    const left = remark?.hinted?.filter((position) => view.cards[position] === null) ?? [];
    // One card of a hinted pair has been turned: keep pointing at the other.
    const halfway = remark?.hinted?.length === 2 && left.length === 1 && view.canPick;
    const text = hintSentence({ kind: 'partner', positions: left });
    setRemark(halfway ? { text, hinted: left } : undefined);
    setArmed(false);
    if (!event || event.type === 'continued') lastTap.current = undefined;
  });

  function tell(next: Remark): void {
    setRemark(next);
    announce(next.text);
  }

  /** Each repeat restarts the wait, so a long tremble is still one tap. */
  function isRepeat(position: number, { timeStamp: at, detail }: MouseEvent): boolean {
    const last = lastTap.current;
    lastTap.current = { position, at };
    return last?.position === position && (at - last.at < TREMOR_MILLIS || detail > 1);
  }

  function refuse(text: string, event: MouseEvent): void {
    playEffect('refuse');
    shake(event.currentTarget as Element);
    tell({ text, hinted: remark?.hinted });
  }

  function pick(position: number, event: MouseEvent): void {
    const game = session.game.peek();
    if (game?.status !== 'playing' || isRepeat(position, event)) return;
    const { view } = game;
    if (!game.myTurn) {
      return refuse(t('note.turn', { name: seatName(view, view.player) }), event);
    }
    // A gentle game has no Take Back or magic, which a resting hand could trigger by accident.
    if (session.gentle && view.picks.includes(position)) {
      refuse(t(view.open ? 'gentle.chosen' : 'gentle.up'), event);
      return sayCard(game, position);
    }
    const magic = session.offers('hint') && (armed || event.ctrlKey || event.metaKey);
    const move = `${magic ? 'magic' : 'pick'} ${position}`;
    const isHelp = magic || view.picks.includes(position);
    if (isHelp && session.allows(move)) return session.withHelp(() => session.play(move));
    const played = session.play(move);
    if (played.ok) return;
    setArmed(false);
    refuse(explain(played.problem), event);
  }

  function toggleMagic(): void {
    setArmed(false);
    if (armed) return setRemark(undefined);
    session.withHelp(() => {
      setArmed(true);
      tell({ text: t('note.armed'), hinted: remark?.hinted });
    });
  }

  function hint(): void {
    const game = session.game.peek();
    const advice = game && advise(game.view, memoryOf(session.views()));
    if (!advice) return;
    playEffect('hint');
    const hinted = advice.positions.slice(0, advice.kind === 'pair' ? 2 : 1);
    tell({ text: hintSentence(advice), hinted });
  }

  return { armed, remark, pick, toggleMagic, hint: () => session.withHelp(hint) };
}
