import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import * as v from 'valibot';
import { explain } from '../../platform/messages.ts';
import { navigate, type RouteProps } from '../../platform/navigation.ts';
import { parseRoomCode } from '../../relay/code.ts';
import { useRoom } from '../../relay/open-rooms.ts';
import { RELAY_URL } from '../../relay/site.ts';
import { MAX_NAME_LENGTH, player, players, sameName } from '../../data/players.ts';
import { homeworkText as t } from '../../platform/texts.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Form, NameField } from '../../ui/controls/fields.tsx';
import { Page, WaitingPage } from '../../ui/frame/Page.tsx';
import { useRecords } from '../../ui/loading.tsx';
import { SetFront } from '../../ui/sets/SetCover.tsx';
import { gameCalled } from '../../play/games.ts';
import { pictureOf } from '../../play/player-name.ts';
import { ProblemPage } from '../../ui/frame/ProblemPage.tsx';
import { useRedirect } from '../../ui/redirect.ts';
import { LookPage } from '../sets/LookPage.tsx';
import { partsOf } from '../sets/routes.ts';
import { ActivityPage } from './ActivityPage.tsx';
import { addGame, beginAttempt, enrol, useWork, type Work } from './attempts.ts';
import { homeworkRoute, LOOK, parseHomework, type Homework } from './homework.ts';
import './HomeworkPage.css';
import { HomeworkHeading, Overview } from './Overview.tsx';
import { enrolments } from './records.ts';
import { useMedia, useSending } from './sending.ts';

function WhoAreYou({ homework, slip }: { homework: Homework; slip: string }): JSX.Element {
  const [typed, setTyped] = useState(slip);
  const [isBusy, setBusy] = useState(false);
  const named = players.value.filter(({ name }) => name);
  async function begin(name: string): Promise<void> {
    if (!name || isBusy) return;
    setBusy(true);
    await enrol(homework, name);
    navigate(homeworkRoute(homework), { replace: true });
  }
  return (
    <Page title={t('title')}>
      <SetFront set={homework.set}>
        <HomeworkHeading homework={homework} />
        <h3>{t('who')}</h3>
        {!slip && named.length > 0 && (
          <div class="row homework-players">
            {named.map((one) => (
              <Button key={one.id} onClick={() => void begin(one.name)}>
                <img src={pictureOf(one)} alt="" /> <bdi>{one.name}</bdi>
              </Button>
            ))}
          </div>
        )}
        <Form onSubmit={() => begin(typed.trim().replace(/\s+/g, ' '))}>
          <NameField label={t('name')} value={typed} onChange={setTyped} />
          <Button kind="primary" type="submit" disabled={!typed.trim()}>
            {t('thatsMe')}
          </Button>
        </Form>
      </SetFront>
    </Page>
  );
}

interface DoingProps {
  readonly homework: Homework;
  readonly work: Work;
  /** The activity in the address, if any. */
  readonly open: string | undefined;
}

function Doing({ homework, work, open }: DoingProps): JSX.Element {
  const { all, latest, standing } = work;
  const sending = useSending(homework, all);
  // An activity stays open past its last game, so that its ending is seen.
  const mayOpen = useMemo(() => standing.ok && standing.value.current?.id === open, [open]);
  useRedirect(open !== undefined && !mayOpen && homeworkRoute(homework));
  if (!standing.ok) return <ProblemPage title={t('title')} text={explain(standing.problem)} />;
  const activity = standing.value.activities.find(({ id }) => mayOpen && id === open);
  const module = activity && gameCalled(activity.id);
  const game = module && work.games.get(module.id);
  if (game) {
    return (
      <ActivityPage key={module.id} {...{ homework, module, game, activity }} seed={latest.seed} />
    );
  }
  if (activity?.id === LOOK) {
    const finish = (): void => {
      if (!activity.isFinished)
        addGame(latest, { id: LOOK, moves: [], helped: false }, { activity: LOOK });
      navigate(homeworkRoute(homework), { replace: true });
    };
    return <LookPage set={homework.set} onStart={finish} />;
  }
  return <Overview {...{ homework, all, latest, sending }} standing={standing.value} />;
}

function Enrolled({ homework, open }: Omit<DoingProps, 'work'>): JSX.Element | null {
  useLayoutEffect(() => void beginAttempt(homework, 1), []);
  const work = useWork(homework);
  return work ? <Doing {...{ homework, work, open }} /> : null;
}

function Opened({ homework, parts }: { homework: Homework; parts: string[] }): JSX.Element | null {
  const [view, detail = ''] = parts;
  const read = async (): Promise<{ name?: string }> =>
    (await enrolments.get(player.peek().id, homework.teacher)) ?? {};
  const enrolled = useRecords([enrolments], read, []);
  useMedia(homework);
  if (!enrolled) return null;
  const slip = view === 'for' ? detail.slice(0, MAX_NAME_LENGTH) : '';
  if (!enrolled.name || (view === 'for' && !sameName(slip, enrolled.name))) {
    return <WhoAreYou key={slip} homework={homework} slip={slip} />;
  }
  return <Enrolled homework={homework} open={view === 'do' ? detail : undefined} />;
}

/** A room's code stands for the homework that its maker put there. */
function FromRoom({ code, parts }: { code: string; parts: string[] }): JSX.Element {
  const room = useRoom(code);
  const entry = room
    ?.read('homework', v.string())
    .find(({ device }) => device === room.maker.value?.id);
  useRedirect(entry && ['homework', entry.value, ...parts.map(encodeURIComponent)].join('/'));
  if (!entry && (room?.caughtUp.value || room?.status.value === 'offline')) {
    const refusal = room.refusal.value;
    return <ProblemPage title={t('title')} text={refusal ? explain(refusal) : t('notFound')} />;
  }
  return <WaitingPage title={t('title')} text={t('looking')} />;
}

/** `#/homework/CODE`, then `/for/NAME` on a pupil's slip, or `/do/ACTIVITY`. */
export function HomeworkPage({ rest }: RouteProps): JSX.Element {
  const [code = '', ...parts] = partsOf(rest);
  const homework = useMemo(() => parseHomework(code), [code]);
  if (homework.ok) {
    return (
      <div class={parts[0] === 'do' && parts[1] !== LOOK ? undefined : 'school'}>
        <Opened key={homework.value.id} homework={homework.value} parts={parts} />
      </div>
    );
  }
  const room = RELAY_URL && parseRoomCode(code);
  if (room) return <FromRoom code={room} parts={parts} />;
  return <ProblemPage title={t('title')} text={explain(homework.problem)} />;
}
