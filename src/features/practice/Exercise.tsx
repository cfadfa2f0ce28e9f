import closeIcon from 'icon:x';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { replay } from '../../engine/playthrough.ts';
import { unwrap } from '../../engine/result.ts';
import { playEffect } from '../../platform/audio/sound.ts';
import { addDays, dayAt, formatDay } from '../../platform/dates.ts';
import { explain } from '../../platform/messages.ts';
import { practiceText as t } from '../../platform/texts.ts';
import { Button, IconLink } from '../../ui/controls/Button.tsx';
import '../../ui/frame/GameFrame.css';
import { TopBar } from '../../ui/frame/Page.tsx';
import { announce } from '../../ui/overlays/say.ts';
import { today } from '../../play/daily/dailies.ts';
import { nameOf } from '../../play/games.ts';
import { keepAnswer, type Round } from './round.ts';
import type { Exercise } from './schedule.ts';

/** "You were here on Tuesday", or on a date once the weekday has come round again. */
function whenPlayed({ playedAt, given }: Exercise): string {
  if (given) return t('given');
  const day = dayAt(new Date(playedAt));
  if (day >= today.value) return t('here', { when: 'today', day: '' });
  if (addDays(day, 7) > today.value)
    return t('here', { when: 'weekday', day: formatDay(day, { weekday: 'long' }) });
  return t('here', { when: 'date', day: formatDay(day, { day: 'numeric', month: 'long' }) });
}

interface Outcome {
  readonly found: boolean;
  readonly move: string;
  readonly events: readonly unknown[];
}

/** A heading and a line: the question, or how the answer went and why. */
function wordsFor({ practice }: Round, exercise: Exercise, outcome?: Outcome): [string, string] {
  const { puzzle } = exercise;
  if (!outcome) return [whenPlayed(exercise), t('find')];
  if (!outcome.found) return [t('wrong'), practice.explain(puzzle, outcome.move)];
  const praise = t(outcome.move === puzzle.answers[0] ? 'right' : 'asGood');
  return [praise, practice.explain(puzzle, puzzle.played)];
}

interface ExerciseProps {
  readonly title: string;
  readonly round: Round;
  readonly exercise: Exercise;
  /** Whether each earlier puzzle of the round was solved. */
  readonly outcomes: readonly boolean[];
  readonly onNext: (found: boolean) => void;
}

/** One puzzle. A right move is played on the board. After a wrong one, the best is drawn there. */
export function ExerciseScreen(props: ExerciseProps): JSX.Element {
  const { title, round, exercise, outcomes, onNext } = props;
  const { rules, practice, exercises } = round;
  const { puzzle } = exercise;
  const log = useMemo(() => unwrap(replay(rules, { setup: puzzle.setup, moves: [] })), []);
  const [outcome, setOutcome] = useState<Outcome>();
  const foot = useRef<HTMLDivElement>(null);
  const isAnswered = useRef(false);
  const [heading, text] = wordsFor(round, exercise, outcome);
  useLayoutEffect(() => {
    announce(`${heading} ${text}`);
    if (outcome) foot.current?.querySelector('button')?.focus({ preventScroll: true });
  }, [outcome]);

  function answer(move: string): void {
    if (isAnswered.current) return;
    const played = log.play(move);
    if (!played.ok) {
      playEffect('refuse');
      return announce(explain(played.problem));
    }
    isAnswered.current = true;
    const found = puzzle.answers.includes(move);
    if (!found) log.undo();
    void keepAnswer(rules.id, exercise, found);
    playEffect(found ? 'match' : 'miss');
    setOutcome({ found, move, events: found ? played.value : [] });
  }

  const marks = [...outcomes, outcome?.found];
  return (
    <div class="frame frame-fitted practice">
      <TopBar
        title={title}
        tools={
          <IconLink
            href={`#/${rules.id}`}
            icon={closeIcon}
            label={t('play', { game: nameOf(rules.id) })}
          />
        }
      />
      <main class="frame-body frame-sided" style={{ '--shape': 1 }}>
        <div class="frame-top">
          <p class="practice-count small-print inline">
            {exercises.map(({ id }, index) => (
              <i key={id} data-found={marks[index]?.toString()} />
            ))}
            {t('count', { number: outcomes.length + 1, total: exercises.length })}
          </p>
        </div>
        <div class="frame-board stage">
          <practice.Board
            setup={log.setup}
            view={log.view}
            events={outcome?.events ?? []}
            pointAt={outcome && !outcome.found ? puzzle.answers[0] : undefined}
            onMove={outcome ? undefined : answer}
          />
        </div>
        <div ref={foot} class="frame-foot frame-foot-filled">
          <section class="practice-words raised" data-found={outcome?.found.toString()}>
            <h2>{heading}</h2>
            <p>{text}</p>
          </section>
          {outcome ? (
            <Button key="next" kind="primary" onClick={() => onNext(outcome.found)}>
              {t('next')}
            </Button>
          ) : (
            // Giving up counts as making the game's mistake again.
            <Button key="show" onClick={() => answer(puzzle.played)}>
              {t('show')}
            </Button>
          )}
        </div>
      </main>
    </div>
  );
}
