import { sayItem } from '../../../content/sets/say.ts';
import { afterPaint } from '../../../platform/after-paint.ts';
import type { EffectName } from '../../../platform/audio/effects.ts';
import { playEffect } from '../../../platform/audio/sound.ts';
import { celebrate } from '../../../ui/frame/celebrate.ts';
import { announce } from '../../../ui/overlays/say.ts';
import type { PairsGame, PairsSession } from '../dealing.ts';
import { parseFace } from '../faces.ts';
import type { View } from '../state.ts';
import type { Event } from '../turn.ts';
import { cardLabel, endingWords, factsOf, gentleWords, situation } from './words.ts';

function personWon({ winners, players }: View): boolean {
  return winners.length === 1 && winners.every((seat) => !players[seat]?.computer);
}

function effectOf(event: Event, view: View, gentle: boolean): EffectName {
  switch (event.type) {
    case 'flipped':
      if (event.magic) return 'magic';
      return view.match ? 'match' : 'flip';
    case 'taken-back':
      return 'undo';
    case 'continued':
      if (event.matched) return 'drop';
      return event.mistakes > 0 && !gentle ? 'miss' : 'flip';
    case 'ended':
      if (view.winners.length > 1) return 'match';
      return personWon(view) ? 'win' : 'lose';
  }
}

function spoken(game: PairsGame, gentle: boolean): string {
  const { view, status, events, myTurn, info } = game;
  const [event] = events;
  if (gentle) return Object.values(gentleWords(game)).join(' ');
  if (status !== 'playing') {
    const { title, text = '' } = endingWords(game, [], gentle);
    return `${title} ${text}`;
  }
  // Someone who cannot see the board must also hear where another player's cards lie.
  if (event?.type === 'flipped' && !myTurn) {
    const card = cardLabel(factsOf(view, event.position), info.language);
    return view.canContinue ? `${card}. ${situation(game)}` : card;
  }
  return situation(game);
}

/** Plays the card at this position, if it is one that is heard. */
export function sayCard({ view, info }: PairsGame, position: number): void {
  const shown = parseFace(view.cards[position] ?? '');
  if (shown.kind === 'sound')
    sayItem({ word: shown.text, voice: shown.voice }, info.language ?? '');
}

/** The sound and speech of a change. */
export function giveFeedback(game: PairsGame, { gentle }: PairsSession): void {
  const { cause, events, view, status } = game;
  if (cause === 'started') playEffect('deal');
  else if (cause !== 'move') return;
  for (const event of events) playEffect(effectOf(event, view, gentle));
  afterPaint(() => announce(spoken(game, gentle)));
  if (events[0]?.type === 'flipped') sayCard(game, events[0].position);
  // The ending celebrates only this player's win, so another person's is celebrated here.
  if (status === 'lost' && personWon(view)) celebrate();
}
