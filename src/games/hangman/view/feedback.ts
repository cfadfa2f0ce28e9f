// What the player hears and reads of a move and of the end.
import { capitalOf } from '../../../content/letters/folding.ts';
import { playEffect } from '../../../platform/audio/sound.ts';
import { formatList } from '../../../platform/messages.ts';
import { speak } from '../../../platform/speech.ts';
import type { EndingWords } from '../../../ui/frame/chrome.ts';
import { announce } from '../../../ui/overlays/say.ts';
import { isOnlooker } from '../../contract.ts';
import { leadersOf, type HangmanGame, type HangmanSession } from '../dealing.ts';
import type { HangmanEvent, HangmanView } from '../rules.ts';
import { settings } from './settings.ts';
import { missesLeft, seatName, spell, t } from './text.ts';

const MISS_SOUNDS = { sea: 'splash', bee: 'miss', desert: 'drop' } as const;
/** A shared result shows no more guesses than this. */
const MOST_SQUARES = 40;

/** A gentle player can be dealt a game that can be lost. On losing, they are only told the word. */
function lossSentence(word: string, gentle: boolean): string {
  return t(gentle ? 'wordWas' : 'lost', { word });
}

/** For whoever set the word, or only watched. */
function howOthersDid({ info, view: { found = [], left = [] }, status }: HangmanGame): string {
  const names = found.flatMap((_, seat) => (left.includes(seat) ? [] : seatName(info.seats, seat)));
  return status === 'won' ? t('guessedBy', { names: formatList(names) }) : t('notGuessed');
}

function sentencesFor(event: HangmanEvent, game: HangmanGame, gentle: boolean): string[] {
  const { view } = game;
  if (event.type === 'timeout') return [t('timeUp')];
  if ('word' in event) {
    const { word } = event;
    if (isOnlooker(game)) return [howOthersDid(game), t('wordWas', { word })];
    return event.type === 'won' ? [t('won'), t('wordWas', { word })] : [lossSentence(word, gentle)];
  }
  if (view.word !== null) return [];
  const letter = capitalOf(event.key, view.language);
  if (event.type === 'miss') return [t('said.miss', { letter }), missesLeft(view)];
  return [t('said.hit', { letter }), spell(view)];
}

export function turnNote({ info, view, status }: HangmanGame): string | undefined {
  if (view.turn === undefined || status !== 'playing') return undefined;
  return t('turn', { name: seatName(info.seats, view.turn) });
}

export function announceNewWord({ cells }: HangmanView): void {
  announce(t('said.new', { count: cells.filter(({ given }) => !given).length }));
}

export function soundAndAnnounce(game: HangmanGame, gentle: boolean): void {
  const { cause, events, view } = game;
  if (cause === 'started') {
    playEffect('deal');
    announceNewWord(view);
  }
  for (const { type } of events) {
    if (type === 'hit') playEffect('match');
    if (type === 'miss') playEffect(view.maxMisses ? MISS_SOUNDS[settings.value.look] : 'miss');
    if (isOnlooker(game)) continue;
    if (type === 'won' || type === 'lost') playEffect(type === 'won' ? 'win' : 'lose');
  }
  const sentences = events.flatMap((event) => sentencesFor(event, game, gentle));
  if (sentences.length > 0) announce([...sentences, turnNote(game)].join(' ').trim());
  // The word may be in another language than the sentences round it.
  if (cause === 'move' && view.word) speak(view.word, { lang: view.language, after: true });
}

/** A square for each guess in order, green for a hit. */
function squaresOf(views: readonly HangmanView[]): string {
  const squares = views.slice(1, MOST_SQUARES + 1).map(({ timedOut, misses, left }, before) => {
    if (left?.length !== views[before]?.left?.length) return '';
    if (timedOut) return '⏰';
    return misses === views[before]?.misses ? '🟩' : '⬛';
  });
  return squares.join('');
}

function leaderOf({ info, view }: HangmanGame): string | undefined {
  const { found = [], left = [] } = view;
  const [leader = 0, level] = leadersOf(view);
  if (found.length - left.length < 2 || level !== undefined) return undefined;
  return t('leader', { name: seatName(info.seats, leader) });
}

export function endingOf(game: HangmanGame, session: HangmanSession): EndingWords {
  const word = game.view.word ?? '';
  const won = game.status === 'won';
  const { movesOn, animations } = settings.value;
  const leader = leaderOf(game);
  if (isOnlooker(game)) {
    const text = [t('wordWas', { word }), leader].filter(Boolean).join(' ');
    return { title: howOthersDid(game), text };
  }
  const lines = won ? [t('wordWas', { word })] : [game.view.timedOut && t('timeUp'), leader];
  const timeToRead = Math.min(3500 + word.length * 100, 12_000);
  return {
    title: won ? (leader ?? t('won')) : lossSentence(word, session.gentle),
    text: lines.filter(Boolean).join(' '),
    share: squaresOf([...session.views()]),
    next: { label: t('next') },
    still: !animations,
    ...(won && movesOn && { movesOnAfter: timeToRead }),
  };
}
