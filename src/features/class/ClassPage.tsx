import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { RouteProps } from '../../platform/navigation.ts';
import { players } from '../../data/players.ts';
import { classText as t } from '../../platform/texts.ts';
import { BinLink } from '../../ui/controls/BinLink.tsx';
import { useRecords } from '../../ui/loading.tsx';
import type { Homework } from '../homework/homework.ts';
import '../homework/HomeworkPage.css';
import { PlayerButton } from '../players/PlayerButton.tsx';
import { ProblemPage } from '../../ui/frame/ProblemPage.tsx';
import { useRedirect } from '../../ui/redirect.ts';
import { partsOf } from '../sets/routes.ts';
import { classRoute, readRegisters, REGISTER_RECORDS, type Register } from './classes.ts';
import './ClassPage.css';
import { Collector } from './Collector.tsx';
import { LessonPage } from './LessonPage.tsx';
import { PupilPage } from './PupilPage.tsx';
import { RegisterPage } from './RegisterPage.tsx';
import { ResultsPage } from './ResultsPage.tsx';
import { SetWorkPage } from './SetWorkPage.tsx';
import { SlipsPage } from './SlipsPage.tsx';
import { TeamsPage } from './TeamsPage.tsx';

function weekPage(register: Register, homework: Homework, parts: string[]): JSX.Element {
  const [view, game = '', teams] = parts;
  if (view === 'share') return <SlipsPage {...{ register, homework }} />;
  if (view === 'lesson') return <LessonPage {...{ register, homework }} />;
  if (view === 'teams') return <TeamsPage homework={homework} id={game} teams={Number(teams)} />;
  return <ResultsPage key={homework.id} {...{ register, homework }} />;
}

function OneClass(props: { all: Register[]; register: Register; parts: string[] }): JSX.Element {
  const { all, register } = props;
  const [id, ...parts] = props.parts;
  const homework = register.homework.find((one) => one.id === id);
  const pupil = register.pupils.find((one) => one.id === id);
  return (
    <>
      <Collector register={register} shown={homework} />
      {homework && weekPage(register, homework, parts)}
      {pupil && <PupilPage key={pupil.id} {...{ register, pupil }} />}
      {!homework && !pupil && <RegisterPage {...{ register, all }} />}
    </>
  );
}

function pageOf(all: Register[], [id, ...parts]: string[]): JSX.Element {
  const register = all.find((one) => one.id === id);
  if (register) return <OneClass key={id} {...{ all, register, parts }} />;
  // The way back for a teacher who has tried their own link, and so become another player.
  const others = players.value.length > 1 && <PlayerButton />;
  if (id === 'set') return <SetWorkPage {...{ all, parts }}>{others}</SetWorkPage>;
  return (
    <ProblemPage title={t('title')} text={t('gone')}>
      {others}
      <BinLink stores={['classes']} />
    </ProblemPage>
  );
}

/** `#/class/set[/SET/SECTION]` sets work. The rest are `#/class/CLASS[/PUPIL | /HOMEWORK/PAGE]`. */
export function ClassPage({ rest }: RouteProps): JSX.Element | null {
  const parts = partsOf(rest);
  // It is read afresh for each page, so that what has just been made is there.
  const all = useRecords(REGISTER_RECORDS, readRegisters, [
    parts[0],
    parts[0] !== 'set' && parts[1],
  ]);
  const first = rest === '' && all ? (all[0]?.id ?? 'set') : undefined;
  useRedirect(first && classRoute(first));
  useLayoutEffect(() => void scrollTo(0, 0), [rest]);
  if (!all || first) return null;
  return <div class={parts[2] === 'teams' ? undefined : 'school'}>{pageOf(all, parts)}</div>;
}
