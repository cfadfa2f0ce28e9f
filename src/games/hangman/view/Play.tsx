import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { capitalOf } from '../../../content/letters/folding.ts';
import { SAYINGS } from '../../../content/sets/built-in.ts';
import { playEffect } from '../../../platform/audio/sound.ts';
import { explain, formatDuration } from '../../../platform/messages.ts';
import { CommandButton } from '../../../ui/controls/Button.tsx';
import { useShortcuts } from '../../../ui/controls/command.ts';
import { announce, say, useAnnounced } from '../../../ui/overlays/say.ts';
import { useCountdown } from '../../hooks.ts';
import type { HangmanSession } from '../dealing.ts';
import type { CommandContext, Commands } from './bars/commands.ts';
import { Board } from './board/Board.tsx';
import { GuessBox, useTyping } from './board/GuessBox.tsx';
import { Hint } from './board/Hint.tsx';
import { Keys } from './board/Keys.tsx';
import { turnNote } from './feedback.ts';
import { settings } from './settings.ts';
import { t } from './text.ts';

const WARNING_SECONDS = 10;

/** The key to point out to a gentle player who has been still for a while. */
function promptedKey({ game, prompting }: HangmanSession): string | undefined {
  if (!game.value || !prompting.value) return undefined;
  const { info, view } = game.value;
  return info.prompts.find((key) => view.keys.includes(key) && !view.spent.includes(key));
}

/** Gentle mode's one line on what to do now. */
export function Instruction({ session }: { readonly session: HangmanSession }): string {
  const game = session.game.value;
  const key = promptedKey(session);
  const prompt = game && key && t('gentle.prompt', { letter: capitalOf(key, game.view.language) });
  useAnnounced(prompt);
  if (!game) return '';
  const task = t(game.info.set === SAYINGS ? 'gentle.saying' : 'gentle.note');
  return prompt || turnNote(game) || (game.events[0]?.type === 'miss' ? t('gentle.miss') : task);
}

function Countdown({ session }: { readonly session: HangmanSession }): JSX.Element {
  const left = Math.ceil(useCountdown(session, session.game.value?.due) / 1000);
  useLayoutEffect(() => {
    if (left === WARNING_SECONDS) announce(t('seconds', { count: left }));
  }, [left]);
  return (
    <div class="hangman-clock" role="timer" aria-label={t('timeLeft')} dir="ltr">
      {formatDuration(left * 1000)}
    </div>
  );
}

interface PlayProps extends CommandContext {
  readonly commands: Commands;
}

/** The board with all that a player guesses with. */
export function Play({ session, commands, box, suggested }: PlayProps): JSX.Element | null {
  const game = session.game.value;
  const isOver = game?.status !== 'playing';

  /** An empty text is Enter in the empty guess box. */
  function guess(text: string): void {
    if (session.game.peek()?.status !== 'playing') return void (text === '' && session.next());
    if (text === '') return box.current?.focus();
    const played = session.play(`guess ${text}`);
    if (played.ok) return;
    playEffect('refuse');
    say(explain(played.problem));
  }

  useTyping(box, guess);
  useShortcuts(isOver ? [{ label: t('next'), keys: ['Enter'], run: () => guess('') }] : []);
  if (!game) return null;

  const { gentle } = session;
  const { view, info } = game;
  const { look, showKeys } = settings.value;
  const { coach, hint } = commands;
  const clue = (
    <>
      {game.due && !gentle && <Countdown session={session} />}
      {(gentle || hint.checked) && <Hint info={info} answer={view.word} />}
    </>
  );
  const controls = (
    <>
      <GuessBox box={box} language={view.language} onGuess={guess} />
      {session.offers('hint') && <CommandButton command={coach} />}
    </>
  );
  return (
    <Board
      view={view}
      look={gentle ? undefined : look}
      seats={info.seats}
      clue={clue}
      controls={controls}
    >
      {(gentle || showKeys) && (
        <Keys
          view={view}
          suggested={suggested.value ?? promptedKey(session)}
          waiting={!game.myTurn && !isOver}
          onGuess={guess}
        />
      )}
    </Board>
  );
}
