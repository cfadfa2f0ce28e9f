// Pairs in words: for the note under the board, for screen readers and for the ending.
import { pictureName } from '../../../content/decks/names.ts';
import { mediaName } from '../../../content/sets/media.ts';
import { canSay } from '../../../content/sets/say.ts';
import { catalogue, formatNumber } from '../../../platform/messages.ts';
import type { EndingWords } from '../../../ui/frame/chrome.ts';
import type { Advice } from '../coach.ts';
import type { PairsGame } from '../dealing.ts';
import { parseFace, type Shown } from '../faces.ts';
import type en from '../messages/en.json';
import { starLimits } from '../rules.ts';
import { peoplesTurns, type View } from '../state.ts';

export const t = catalogue<(typeof en)['pairs']>('pairs');

/** Share shows this many of a game's first turns. */
const SHARED_TURNS = 40;

export function variantName(variant: string): string {
  const [pairs, kind] = variant.split('-');
  const count = Number(pairs);
  if (kind === 'gentle') return t('pairsGentle', { count });
  if (kind === 'faceUp') return `${t('pairCount', { count })} · ${t('faceUp')}`;
  return t(kind ? 'pairsTogether' : 'pairCount', { count });
}

/** False if the card must show its word, because this device has no way to say it. */
export function isHeard({ text, voice }: Shown & { kind: 'sound' }, language = ''): boolean {
  return text === '' || canSay({ word: text, voice }, language);
}

/** A face in words. Two faces of a pair that would sound alike are told apart. */
export function faceName(face: string, language?: string): string {
  const shown = parseFace(face);
  switch (shown.kind) {
    case 'picture':
    case 'photo':
      return mediaName(face);
    case 'name':
      return t('face.word', { word: pictureName(shown.picture) });
    case 'dots':
      return t('face.dots', { count: shown.count });
    case 'sound':
      return isHeard(shown, language) ? t('face.sound') : shown.text;
    case 'text':
      return /^\p{Lu}$/u.test(shown.text) ? t('face.capital', { letter: shown.text }) : shown.text;
  }
}

export function seatName({ players }: Pick<View, 'players'>, seat: number): string {
  const { name, computer } = players[seat] ?? {};
  return name || (computer ? t('computer') : t('player', { number: seat + 1 }));
}

/** One card as a screen reader finds it. */
export interface CardFacts {
  readonly position: number;
  /** `null` while it is face down. */
  readonly face: string | null;
  readonly state: 'down' | 'up' | 'pair' | 'matched';
  /** Who matched it, where several play. */
  readonly ownerName: string | undefined;
}

export function factsOf(view: View, position: number): CardFacts {
  const owner = view.owners[position] ?? null;
  const picked = view.picks.includes(position) ? (view.match ? 'pair' : 'up') : 'down';
  return {
    position,
    face: view.cards[position] ?? view.open?.[position]?.face ?? null,
    state: owner === null ? picked : 'matched',
    ownerName: owner !== null && view.players.length > 1 ? seatName(view, owner) : undefined,
  };
}

export function cardLabel(card: CardFacts, language?: string, hinted = false): string {
  const { position, face, state, ownerName: name } = card;
  const number = position + 1;
  if (face === null) return t(hinted ? 'card.hinted' : 'card.down', { number });
  const values = { number, face: faceName(face, language) };
  if (state !== 'matched') return t('card.up', values);
  return name === undefined ? t('card.matched', values) : t('card.owned', { ...values, name });
}

export function hintSentence({ kind, positions: [first = 0, second = 0] }: Advice): string {
  return t(`hint.${kind}`, { first: first + 1, second: second + 1 });
}

function firstStep({ open }: View): string {
  return t(open ? 'note.choose' : 'note.first');
}

function beforePicking({ view, events: [event] }: PairsGame): string {
  const continued = event?.type === 'continued' ? event : undefined;
  if (view.players.length > 1) {
    const name = seatName(view, view.player);
    return t(continued?.again ? 'note.again' : 'note.turn', { name });
  }
  const count = view.open ? 0 : continued?.mistakes;
  return count ? t('note.mistakes', { count }) : firstStep(view);
}

/** What has just happened, or what to do now. */
export function situation(game: PairsGame): string {
  const { view, status, events, info } = game;
  const [first, second] = view.picks.map((at) => faceName(view.cards[at] ?? '', info.language));
  if (status !== 'playing') return t('note.over');
  if (events[0]?.type === 'taken-back') return t('note.takenBack');
  if (first === undefined) return beforePicking(game);
  if (second === undefined) {
    if (!game.myTurn) return first;
    return t(view.magic ? 'note.protected' : 'note.second', { face: first });
  }
  if (!view.match) return t('note.miss', { first, second });
  return first === second ? t('note.match', { face: first }) : t('note.matchOf', { first, second });
}

function pairsLeft({ owners }: View): string {
  return t('left', { count: owners.filter((owner) => owner === null).length / 2 });
}

/** A gentle game always says what has happened and what to do now, and never counts mistakes. */
export function gentleWords(game: PairsGame): { news: string; instruction: string } {
  const { view, status, info, due, myTurn } = game;
  const [first] = view.picks;
  const computerPlays = view.players[view.player]?.computer !== undefined;
  if (status !== 'playing') return { news: endingTitle(view), instruction: t('gentle.again') };
  if (!myTurn && !computerPlays) {
    return {
      news: first === undefined ? pairsLeft(view) : situation(game),
      instruction: beforePicking(game),
    };
  }
  if (due) return { news: situation(game), instruction: t('gentle.continue') };
  if (first === undefined) {
    const news = view.players.length > 1 ? beforePicking(game) : pairsLeft(view);
    return { news, instruction: firstStep(view) };
  }
  return {
    news: `${faceName(view.cards[first] ?? '', info.language)}.`,
    instruction: t(view.open ? 'gentle.chooseMatch' : 'gentle.second'),
  };
}

function endingTitle(view: View): string {
  const [winner = 0, ...others] = view.winners;
  if (view.players.length === 1) return t('end.found');
  return others.length > 0 ? t('end.draw') : t('end.winner', { name: seatName(view, winner) });
}

/** A square for each turn that a person played: a pair, a fair miss, or a mistake. */
function turnSquares(views: Iterable<View>): string {
  const squares = peoplesTurns([...views]).map(({ match, picks, seen }) =>
    match ? '🟩' : picks.some((position) => seen[position]) ? '🟨' : '⬜',
  );
  return squares.slice(0, SHARED_TURNS).join('') + (squares.length > SHARED_TURNS ? '…' : '');
}

/** The shared ending adds the player's own mistakes. A gentle one says nothing of them. */
export function endingWords(
  { view, summary, counts }: PairsGame,
  views: Iterable<View>,
  gentle: boolean,
): EndingWords {
  const { players, cards, turns, mistakes } = view;
  const title = endingTitle(view);
  if (gentle) return { title };
  const scores = players.map(
    ({ pairs }, seat) => `\u2068${seatName(view, seat)}\u2069\u00a0${formatNumber(pairs)}`,
  );
  const missedStars = counts && summary.stars !== undefined && summary.stars < 3;
  const target = missedStars ? t('end.target', { count: starLimits(cards.length / 2).three }) : '';
  const alone = players.length === 1;
  return {
    title: alone && mistakes === 0 ? t('end.perfect') : title,
    text: alone ? `${t('end.turns', { turns })} ${target}`.trim() : scores.join(' · '),
    share: turnSquares(views),
    next: { label: t('continue') },
  };
}

/** What is face up, and the numbers of the cards that are not. */
export function describeBoard({ view, info }: PairsGame): string {
  const cards = view.cards.map((_, position) => factsOf(view, position));
  const up = cards
    .filter(({ face }) => face !== null)
    .map((card) => `${cardLabel(card, info.language)}.`);
  const down = cards
    .filter(({ face }) => face === null)
    .map(({ position }) => formatNumber(position + 1));
  const rest = down.length > 0 ? [t('faceDown', { numbers: down.join(', ') })] : [];
  return [pairsLeft(view), ...up, ...rest].join(' ');
}
