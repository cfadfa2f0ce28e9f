import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { preferences } from '../../../data/preferences.ts';
import { ProgressBar, setting } from '../../../ui/controls/fields.tsx';
import type { GameSession } from '../../contract.ts';
import type { Types } from '../dealing.ts';
import type { Direction } from '../slide.ts';
import { modelProgress, settings, SPEEDS, type Coaching } from './coaching.ts';
import { ArrowButtons, Comparison } from './Directions.tsx';
import { Segments } from './Segments.tsx';
import { instruction, t } from './words.ts';

interface NoteProps {
  readonly session: GameSession<Types>;
  readonly coaching: Coaching;
  readonly onMove: (direction: Direction) => void;
}

/** Under the board: autoplay's speed, a hint, the arrow buttons, or what to do now. */
export function Note({ session, coaching, onMove }: NoteProps): JSX.Element {
  const hint = coaching.hint.value;
  const line = useComputed(() => {
    const game = session.game.value;
    return game?.status === 'playing' ? instruction(game) : '';
  });
  if (coaching.autoplaying.value) {
    const options = SPEEDS.map((value) => ({ value, label: t(`speed.${value}`) }));
    return <Segments label={t('speed')} options={options} {...setting(settings, 'speed')} />;
  }
  if (hint?.advice) return <Comparison advice={hint.advice} onMove={onMove} />;
  const hasArrows = settings.value.arrowButtons || preferences.value.scanning !== 'off';
  const isLevel = session.game.peek()?.info.level !== undefined;
  return (
    <>
      {(isLevel || !hasArrows) && <p class={isLevel ? 'level-note' : ''}>{hint?.text ?? line}</p>}
      {hasArrows && <ArrowButtons onMove={onMove} />}
    </>
  );
}

export function ModelProgress(): JSX.Element | null {
  const fraction = modelProgress.value;
  if (fraction === undefined) return null;
  return (
    <div class="model-progress panel">
      {t('model')}
      <ProgressBar label={t('model')} fraction={fraction} />
    </div>
  );
}
