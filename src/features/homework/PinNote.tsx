import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { homeworkText as t } from '../../platform/texts.ts';
import { today } from '../../play/daily/dailies.ts';
import { pins, type Pin } from '../../play/pins/records.ts';
import { dueText, useWork, type Work } from './attempts.ts';
import { parseHomework, type Homework } from './homework.ts';
import { useMedia, useSending } from './sending.ts';

interface NoteProps {
  readonly pin: Pin;
  readonly homework: Homework;
}

function WorkNote({ pin, homework, work }: NoteProps & { work: Work }): JSX.Element {
  const sending = useSending(homework, work.all);
  const { current, fraction = 0 } = work.standing.ok ? work.standing.value : {};
  const isFinished = work.standing.ok && !current;
  const isOver = isFinished && sending === 'received' && homework.due < today.value;
  useEffect(() => void (isOver && pins.delete(pin.player, pin.route)), [isOver]);
  if (isFinished) return <>{t(sending ? `sending.${sending}` : 'readyToHandIn')}</>;
  return <>{`${t('fraction', { fraction })} · ${dueText(homework)}`}</>;
}

function OpenedNote({ pin, homework }: NoteProps): JSX.Element | null {
  const work = useWork(homework);
  useMedia(homework);
  return work ? <WorkNote {...{ pin, homework, work }} /> : null;
}

/** Under a homework's title on the home page. It also sends what was done offline. */
export function PinNote({ pin }: { readonly pin: Pin }): JSX.Element | null {
  const homework = useMemo(() => parseHomework(pin.route.split('/')[1] ?? ''), [pin.route]);
  return homework.ok ? <OpenedNote pin={pin} homework={homework.value} /> : null;
}
