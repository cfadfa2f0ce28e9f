import info from 'icon:info';
import lightbulb from 'icon:lightbulb';
import wand from 'icon:magic-wand';
import speaker from 'icon:speaker-high';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { preloadMedia } from '../../../content/sets/media.ts';
import { formatNumber } from '../../../platform/messages.ts';
import { useShortcuts, type Command } from '../../../ui/controls/command.ts';
import { GameFrame, type Figure } from '../../../ui/frame/GameFrame.tsx';
import { useDelayed } from '../../../ui/hooks.ts';
import { useAnnounced } from '../../../ui/overlays/say.ts';
import { useChanges } from '../../hooks.ts';
import { advise, memoryOf } from '../coach.ts';
import type { PairsGame, PairsProps, PairsSession } from '../dealing.ts';
import { isPhoto, parseFace } from '../faces.ts';
import { Board, SeatBadge } from './Board.tsx';
import { giveFeedback, sayCard } from './feedback.ts';
import { menuOf } from './menu.tsx';
import './Screen.css';
import { TREMOR_MILLIS, usePicking, type Picking } from './usePicking.ts';
import { Welcome } from './Welcome.tsx';
import { endingWords, gentleWords, seatName, situation, t } from './words.ts';
import { MatchedPhoto } from './MatchedPhoto.tsx';

export function Screen(props: PairsProps): JSX.Element {
  const { session, host } = props;
  const game = session.game.value;
  useChanges(session, (changed) => giveFeedback(changed, session));
  const onBoard = game && (host.page === '' || session.gentle);
  return onBoard ? <Play {...props} game={game} /> : <Welcome {...props} />;
}

/** Alone: pairs, turns, mistakes and any best. Together: each player's pairs. */
function figuresOf({ view, summary }: PairsGame, { tallies }: PairsSession): Figure[] {
  const { players, winners } = view;
  if (players.length > 1) {
    return players.map(({ pairs }, seat) => ({
      label: seatName(view, seat),
      value: (
        <span class="pairs-score">
          <SeatBadge seat={seat} />
          {formatNumber(pairs)}
        </span>
      ),
      current: winners.length > 0 ? winners.includes(seat) : seat === view.player,
    }));
  }
  const found = [players[0]?.pairs ?? 0, view.cards.length / 2].map((count) => formatNumber(count));
  const best = tallies.value.find(({ variant }) => variant === summary.variant)?.best;
  return [
    { label: t('pairs'), value: found.join('\u202f/\u202f') },
    { label: t('turns'), value: view.turns },
    { label: t('measure'), value: view.mistakes },
    ...(best === undefined ? [] : [{ label: t('best'), value: best }]),
  ];
}

/** In a gentle game even the computer waits for Continue. */
function canContinue({ view, myTurn }: PairsGame, { gentle }: PairsSession): boolean {
  return view.players[view.player]?.computer ? gentle : view.canContinue && myTurn;
}

/** True for a moment after the last move, so that a second press of C cannot skip the ending. */
function useJustEnded({ id, status, cause }: PairsGame): boolean {
  const ended = status !== 'playing' && cause === 'move';
  return useDelayed(ended ? id : '', TREMOR_MILLIS, '') !== id && ended;
}

function useActions(
  game: PairsGame,
  session: PairsSession,
  picking: Picking,
  hasSounds: boolean,
): Command[] {
  const { view, status, myTurn } = game;
  const justEnded = useJustEnded(game);
  const mayPick = view.canPick && myTurn;
  const heard = view.picks.findLast((at) => parseFace(view.cards[at] ?? '').kind === 'sound');
  const listen: Command = {
    label: t('listen'),
    icon: speaker,
    keys: ['l'],
    disabled: heard === undefined,
    run: () => sayCard(game, heard ?? 0),
  };
  return [
    {
      label: t('magic'),
      icon: wand,
      keys: ['m'],
      needs: 'hint',
      checked: mayPick && (picking.armed || view.magic),
      disabled: !mayPick || view.magic || view.open !== undefined,
      run: picking.toggleMagic,
    },
    {
      label: t('hint'),
      icon: lightbulb,
      keys: ['h'],
      needs: 'hint',
      disabled: !mayPick,
      run: picking.hint,
    },
    ...(hasSounds ? [listen] : []),
    {
      label: t('continue'),
      keys: ['c'],
      primary: true,
      disabled: status === 'playing' ? !canContinue(game, session) : justEnded,
      run: () => (status === 'playing' ? session.playDue() : void session.next()),
    },
  ];
}

/** The card that a player who has been still for a while is prompted with. */
function suggestionFor({ view, myTurn }: PairsGame, session: PairsSession): number | undefined {
  if (!session.prompting.value || !myTurn) return undefined;
  return advise(view, memoryOf(session.views()))?.positions[0];
}

function focusBoard(): void {
  document.querySelector<HTMLElement>('.pairs-board [tabindex="0"]')?.focus();
}

/** What the screen must know of a deal's faces. It also fetches them, so none turns over blank. */
function useFaces({ id, info: { faces } }: PairsGame): { hasPhotos: boolean; hasSounds: boolean } {
  const sounds = useMemo(
    () => faces.map(parseFace).filter((shown) => shown.kind === 'sound'),
    [id],
  );
  useEffect(() => preloadMedia([...faces, ...sounds.map(({ voice = '' }) => voice)]), [id]);
  return { hasPhotos: useMemo(() => faces.some(isPhoto), [id]), hasSounds: sounds.length > 0 };
}

function Play(props: PairsProps & { readonly game: PairsGame }): JSX.Element {
  const { session, host, game } = props;
  const { view, id, status, myTurn } = game;
  const { gentle } = session;
  const { hasPhotos, hasSounds } = useFaces(game);
  const picking = usePicking(session);
  const { remark, armed } = picking;
  const suggested = suggestionFor(game, session);
  const pointed = suggested ?? view.pointer;
  const { news, instruction } = gentle
    ? gentleWords(game)
    : { news: situation(game), instruction: '' };
  const prompt =
    suggested === undefined ? instruction : t('gentle.prompt', { number: suggested + 1 });
  const beckoning = session.prompting.value && canContinue(game, session);
  // A matched photo is not shown full screen to a player who has Continue set to automatic.
  const showsPhotos =
    hasPhotos && canContinue(game, session) && (gentle || !host.options.value.autoContinue);
  useAnnounced(session.prompting.value ? prompt : undefined);
  // On the board, the arrows move between cards. From anywhere else they lead back to it.
  useShortcuts([
    {
      label: t('move'),
      keys: ['ArrowLeft', 'ArrowUp', 'ArrowDown', 'ArrowRight'],
      run: focusBoard,
    },
  ]);
  const welcome: Command = {
    label: t('welcome'),
    icon: info,
    needs: 'newGame',
    run: () => host.go('welcome'),
  };

  return (
    <GameFrame
      class={gentle ? `pairs-gentle ${beckoning ? 'pairs-beckoning' : ''}` : 'pairs'}
      figures={figuresOf(game, session)}
      note={
        <>
          <span class="pairs-note" data-remark={remark !== undefined}>
            {remark?.text ?? news}
          </span>
          {prompt && <span class="pairs-instruction">{prompt}</span>}
        </>
      }
      actions={useActions(game, session, picking, hasSounds)}
      menu={[...menuOf(props), welcome]}
      ending={status !== 'playing' && endingWords(game, session.views(), gentle)}
    >
      <Board
        key={id}
        view={view}
        language={game.info.language}
        hinted={remark?.hinted ?? (pointed === undefined ? [] : [pointed])}
        enchanted={view.canPick && myTurn && (armed || view.magic)}
        keepShape={hasPhotos}
        onPick={picking.pick}
      />
      {showsPhotos && <MatchedPhoto game={game} onContinue={() => session.playDue()} />}
    </GameFrame>
  );
}
