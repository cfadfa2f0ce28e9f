import cards from 'icon:cards';
import check from 'icon:check';
import eye from 'icon:eye';
import cover from 'icon:eye-slash';
import skip from 'icon:skip-forward';
import speaker from 'icon:speaker-high';
import squares from 'icon:squares-four';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { mediaAddress } from '../../../content/sets/media.ts';
import { canSay, sayItem, stopSaying } from '../../../content/sets/say.ts';
import { playEffect } from '../../../platform/audio/sound.ts';
import { preferences } from '../../../data/preferences.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import type { Command } from '../../../ui/controls/command.ts';
import type { EndingWords } from '../../../ui/frame/chrome.ts';
import { GameFrame } from '../../../ui/frame/GameFrame.tsx';
import { announce } from '../../../ui/overlays/say.ts';
import { pickSet } from '../../../ui/sets/SetPicker.tsx';
import { Picture } from '../../../ui/sets/Picture.tsx';
import type { GameState, ScreenProps } from '../../contract.ts';
import { useChanges } from '../../hooks.ts';
import { dealing, type Spelling } from '../dealing.ts';
import { answerOf, tilesOf, type Letter } from '../rules.ts';
import { ArrangedAnswer, t, TypedAnswer } from './Answer.tsx';
import './Screen.css';

type Props = ScreenProps<Spelling>;
type Game = GameState<Spelling>;

/** Long enough to enjoy being right. */
const MOVES_ON_MILLIS = 2500;

function spelledOut(word: string): string {
  return Array.from(word).join(' ');
}

export function describe({ view, info }: Game): string {
  if (view.word === null) return [t('note.write'), info.hint].filter(Boolean).join(' ');
  const typed = spelledOut(view.tries.at(-1) ?? '');
  const values = { typed, word: view.word, letters: spelledOut(view.word) };
  return t(view.correction ? 'said.miss' : 'said.right', values);
}

function endingOf({ view, helped }: Game): EndingWords {
  const atOnce = view.misses === 0 && !helped;
  return {
    title: t(atOnce ? 'end.faultless' : 'end.later'),
    share: `${'⬜'.repeat(Math.min(view.misses, 9))}🟩`,
    next: { label: t('nextWord') },
    still: !atOnce,
    movesOnAfter: MOVES_ON_MILLIS,
  };
}

function menuOf({ session, host }: Props): Command[] {
  const toggle = (key: 'look' | 'tiles', icon: string): Command => ({
    label: t(key),
    icon,
    needs: 'newGame',
    checked: host.options.value[key],
    run() {
      host.options.update({ [key]: !host.options.value[key] });
      void session.redeal();
    },
  });
  const choose = (): void =>
    void pickSet({ accepts: dealing.accepts }).then((set) => set && host.playSet(set));
  return [
    { label: t('choose'), icon: cards, needs: 'newGame', run: choose },
    toggle('look', cover),
    toggle('tiles', squares),
    { label: t('skip'), icon: skip, needs: 'next', run: () => void session.next() },
  ];
}

export function Screen(props: Props): JSX.Element | null {
  const game = props.session.game.value;
  useChanges(props.session, (changed) => {
    if (changed.cause !== 'move') return;
    playEffect(changed.status === 'won' ? 'match' : 'miss');
    announce(describe(changed));
  });
  return game ? <Word key={game.id} {...props} game={game} /> : null;
}

/** With no picture, hint or voice to go by, the word is shown first. */
function looksFirst({ info }: Game): boolean {
  const isPictured = info.picture !== undefined && mediaAddress(info.picture) !== null;
  return info.look === true || !(isPictured || info.hint || canSay(info, info.language));
}

function Word(props: Props & { readonly game: Game }): JSX.Element {
  const { session, game } = props;
  const { info, view, status } = game;
  const [text, setText] = useState('');
  const [laid, setLaid] = useState<readonly number[]>([]);
  /** The move at which the player last covered the word, or `undefined` while they peek at it. */
  const [coveredAt, setCoveredAt] = useState<number | undefined>(-1);
  const [over, tried] = [status !== 'playing', view.tries.length];
  const showing =
    over || (coveredAt !== tried && (coveredAt === undefined || tried > 0 || looksFirst(game)));
  // A switch cannot type.
  const isArranged = preferences.value.scanning !== 'off';
  const tiles = view.tiles ?? (isArranged ? tilesOf(answerOf(info.word)) : null);
  const answer = tiles ? laid.map((tile) => tiles[tile]).join('') : text;
  const spoken = { word: answerOf(info.word), voice: info.voice };
  const isSayable = canSay(spoken, info.language);
  const listen = (): void => sayItem(spoken, info.language);
  useEffect(() => {
    if (isSayable && !over) listen();
    // A screen reader then stands in for the missing voice.
    else if (!showing) announce(spoken.word);
    return stopSaying;
  }, [isSayable]);

  function checkAnswer(): void {
    if (!session.play(`type ${answer}`).ok) return;
    setText('');
    setLaid([]);
  }

  const isComplete = tiles ? laid.length === tiles.length : text.trim() !== '';
  const peek = (): void => session.withHelp(() => setCoveredAt(undefined));
  const step: Command = showing
    ? {
        label: t(tried > 0 ? 'again' : 'coverIt'),
        icon: cover,
        keys: ['Enter'],
        run: () => setCoveredAt(tried),
      }
    : { label: t('check'), icon: check, keys: ['Enter'], disabled: !isComplete, run: checkAnswer };
  const actions: Command[] = [
    { label: t('peek'), icon: eye, needs: 'hint', disabled: showing, run: peek },
    { ...step, primary: true, ...(over && { disabled: true }) },
  ];
  const note = showing
    ? view.correction
      ? 'note.miss'
      : 'note.look'
    : tiles
      ? 'note.arrange'
      : 'note.write';
  return (
    <GameFrame
      class="spelling"
      note={t(note)}
      actions={actions}
      menu={menuOf(props)}
      ending={over && endingOf(game)}
    >
      <div class={`spelling-board ${tiles ? '' : 'spelling-typing'}`}>
        <Clues game={game} onListen={isSayable ? listen : undefined} />
        {showing ? (
          <Shown game={game} />
        ) : tiles ? (
          <ArrangedAnswer language={info.language} tiles={tiles} laid={laid} onChange={setLaid} />
        ) : (
          <TypedAnswer
            language={info.language}
            text={text}
            onChange={setText}
            onCheck={checkAnswer}
          />
        )}
      </div>
    </GameFrame>
  );
}

function Clues({
  game,
  onListen,
}: {
  game: Game;
  onListen: (() => void) | undefined;
}): JSX.Element {
  const { picture, hint } = game.info;
  return (
    <div class="spelling-clues panel">
      {picture && (
        <div class="spelling-picture">
          {/* Its name would spell the word. */}
          <Picture picture={picture} />
        </div>
      )}
      {hint && <p dir="auto">{hint}</p>}
      {onListen && (
        <Button icon={speaker} onClick={onListen}>
          {t('listen')}
        </Button>
      )}
    </div>
  );
}

function Marked({ letters }: { readonly letters: readonly Letter[] }): JSX.Element {
  return (
    <>{letters.map(({ text, differs }, at) => (differs ? <mark key={at}>{text}</mark> : text))}</>
  );
}

/** The word to look at. After a miss, what was typed stands over it. */
function Shown({ game: { info, view, status } }: { readonly game: Game }): JSX.Element {
  const word = answerOf(info.word);
  const { correction } = view;
  const letters = Math.max(...word.split(' ').map(({ length }) => length), word.length / 3);
  useEffect(() => void (view.word === null && announce(`${word}: ${spelledOut(word)}`)), []);
  return (
    <div
      class="spelling-shown"
      lang={info.language}
      data-right={status === 'won'}
      style={{ '--letters': letters }}
    >
      {correction && (
        <p class="spelling-try" dir="auto">
          <Marked letters={correction.typed} />
        </p>
      )}
      <p class="spelling-word" dir="auto">
        {correction ? <Marked letters={correction.word} /> : word}
      </p>
    </div>
  );
}
