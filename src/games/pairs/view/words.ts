import { formatNumber } from '../../../platform/messages.ts';
import type { Advice } from '../coach.ts';
import type { View } from '../rules.ts';
import { faceName } from './Face.tsx';
import type { PairsGame } from './props.ts';
import { t } from './t.ts';

export function seatName({ players }: View, seat: number): string {
  const { name, computer } = players[seat] ?? {};
  return name || (computer ? t('computer') : t('player', { number: seat + 1 }));
}

export function cardLabel(view: View, position: number, hinted: boolean): string {
  const number = position + 1;
  const face = view.cards[position] ?? null;
  const owner = view.owners[position] ?? null;
  if (face === null) return t(hinted ? 'card.hinted' : 'card.down', { number });
  const values = { number, face: faceName(face) };
  if (owner === null) return t('card.up', values);
  if (view.players.length === 1) return t('card.matched', values);
  return t('card.owned', { ...values, name: seatName(view, owner) });
}

export function hintSentence({ kind, positions: [first = 0, second = 0] }: Advice): string {
  return t(`hint.${kind}`, { first: first + 1, second: second + 1 });
}

export function endingTitle(view: View): string {
  const [winner = 0, ...others] = view.winners;
  if (view.players.length === 1) return t(view.mistakes === 0 ? 'end.perfect' : 'end.found');
  return others.length > 0 ? t('end.draw') : t('end.winner', { name: seatName(view, winner) });
}

function beforePicking({ view, events: [event] }: PairsGame): string {
  const continued = event?.type === 'continued' ? event : undefined;
  if (view.players.length > 1) {
    const name = seatName(view, view.player);
    return t(continued?.matched ? 'note.again' : 'note.turn', { name });
  }
  return continued?.mistakes ? t('note.mistakes', { count: continued.mistakes }) : t('note.first');
}

/** What has just happened, or what to do now. */
export function situation(game: PairsGame): string {
  const { view, status, events } = game;
  const [first, second] = view.picks.map((position) => faceName(view.cards[position] ?? ''));
  if (status !== 'playing') return t('note.over');
  if (events[0]?.type === 'taken-back') return t('note.takenBack');
  if (first === undefined) return beforePicking(game);
  if (second === undefined) {
    if (view.players[view.player]?.computer) return first;
    return t(view.magic ? 'note.protected' : 'note.second', { face: first });
  }
  if (!view.match) return t('note.miss', { first, second });
  return first === second ? t('note.match', { face: first }) : t('note.matchOf', { first, second });
}

function pairsLeft({ owners }: View): string {
  return t('left', { count: owners.filter((owner) => owner === null).length / 2 });
}

/** Gentle mode always says what has happened and what to do now, and never counts mistakes. */
export function gentleWords(game: PairsGame): { news: string; instruction: string } {
  const { view, status } = game;
  const [first] = view.picks;
  if (status !== 'playing') return { news: t('end.found'), instruction: t('gentle.again') };
  if (view.canContinue || view.players[view.player]?.computer) {
    return { news: situation(game), instruction: t('gentle.continue') };
  }
  if (first === undefined) return { news: pairsLeft(view), instruction: t('note.first') };
  return { news: `${faceName(view.cards[first] ?? '')}.`, instruction: t('gentle.second') };
}

/** What is face up, and the numbers of the cards that are not. */
export function describeBoard(view: View): string {
  const up = view.cards.flatMap((face, at) =>
    face === null ? [] : `${cardLabel(view, at, false)}.`,
  );
  const down = view.cards.flatMap((face, at) => (face === null ? formatNumber(at + 1) : []));
  const rest = down.length > 0 ? [t('faceDown', { numbers: down.join(', ') })] : [];
  return [pairsLeft(view), ...up, ...rest].join(' ');
}
