// A device that has been given keys, by another device or from a sheet: who comes, and their coming.
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Proposal } from '../../data/backup/matches.ts';
import { currentIdOf, players, switchPlayer } from '../../data/players.ts';
import { RELAY_LIMITS } from '../../engine/relay.ts';
import type { Problem } from '../../engine/result.ts';
import { explain } from '../../platform/messages.ts';
import { navigate } from '../../platform/navigation.ts';
import { backupText as backup, linkText as t, uiText as ui } from '../../platform/texts.ts';
import { playerName } from '../../play/player-name.ts';
import { playerIn } from '../../relay/link/entries.ts';
import { linksOf } from '../../relay/link/links.ts';
import { openRoom } from '../../relay/open-rooms.ts';
import type { Room } from '../../relay/room.ts';
import { Button, SlowButton } from '../../ui/controls/Button.tsx';
import { Warning } from '../../ui/controls/Warning.tsx';
import { useLoaded } from '../../ui/loading.tsx';
import { propose } from '../backup/all-records.ts';
import { Arrivals } from '../backup/Preview.tsx';
import { CodeOrKeyForm } from './DevicesSection.tsx';
import { keyInHand } from './key-in-hand.ts';
import { arrive, leaveUnlinked } from './linking.ts';
import { useDeviceName } from './NameField.tsx';
import { findingIn, troubleIn } from './standing.ts';
import { StandingLine } from './StandingLine.tsx';
import { Step } from './Step.tsx';

interface ArrivingProps {
  readonly keys: readonly string[];
  /** The name under which it asked. With a sheet there was no asking. */
  readonly name?: string;
  readonly onLinked?: () => void;
}

export function TryAgain({ reason, typed }: { reason: string; typed?: string }): JSX.Element {
  return (
    <div class="panel stack">
      <Warning refusal text={reason} />
      <CodeOrKeyForm typed={typed} />
    </div>
  );
}

function useRooms(keys: readonly string[]): Room[] | undefined {
  const [rooms, setRooms] = useState<Room[]>();
  useLayoutEffect(() => {
    const opening = Promise.all(keys.map(openRoom));
    void opening.then((uses) => setRooms(uses.map(({ room }) => room)));
    return () =>
      void opening.then((uses) => uses.forEach((use) => (leaveUnlinked(use.room), use.release())));
  }, []);
  return rooms;
}

function cancel(): void {
  keyInHand.value = undefined;
  navigate('link', { replace: true });
}

interface WhoComesProps extends Proposal {
  readonly rooms: readonly Room[];
  readonly name: string | undefined;
  readonly onLinked: (players: string[]) => void;
}

function WhoComes({ rooms, here, name, onLinked, ...proposed }: WhoComesProps): JSX.Element {
  const [matches, setMatches] = useState(proposed.matches);
  const [typedName, nameField] = useDeviceName();
  const [problem, setProblem] = useState<Problem>();
  async function link(): Promise<void> {
    const came = await arrive(rooms, matches, name ?? typedName);
    if (came.ok) onLinked(came.value);
    else setProblem(came.problem);
  }
  const isJoining = matches.some(({ joins, basis }) => joins && basis !== 'vacancy');
  return (
    <Step title={t('coming')}>
      <Arrivals matches={matches} here={here} onChange={setMatches} />
      {isJoining && <p>{t('coming.joins')}</p>}
      {name === undefined && nameField}
      {problem && <Warning refusal text={explain(problem)} />}
      <div class="row filled">
        <Button onClick={cancel}>{ui('cancel')}</Button>
        <SlowButton kind="primary" run={link}>
          {t('coming.yes')}
        </SlowButton>
      </div>
    </Step>
  );
}

async function playAs(id: string): Promise<void> {
  await switchPlayer(id);
  navigate('', { replace: true });
}

function Arrived({ ids }: { readonly ids: readonly string[] }): JSX.Element {
  const came = players.value.filter(({ id }) => ids.map(currentIdOf).includes(id));
  const links = came.flatMap(({ id }) => linksOf(id));
  const ready = came.filter(({ id }) => linksOf(id).some(({ canPlay }) => canPlay.value));
  const isToFollow = ready.length > 0 && links.some(({ hasAll }) => !hasAll.value);
  return (
    <Step title={t('arrived')}>
      <StandingLine links={links} isAwaited />
      {isToFollow && <p>{t('arrived.follows')}</p>}
      {ready.length > 0 && (
        <div class="row filled" role="group" aria-label={backup('players')}>
          {ready.map((one, index) => (
            <SlowButton key={one.id} kind={index ? 'plain' : 'primary'} run={() => playAs(one.id)}>
              {t('arrived.play', { name: playerName(one) })}
            </SlowButton>
          ))}
        </div>
      )}
    </Step>
  );
}

export function Arriving({ keys, name, onLinked }: ArrivingProps): JSX.Element {
  const rooms = useRooms(keys);
  const [came, setCame] = useState<string[]>();
  const findings = rooms?.map(findingIn) ?? ['looking'];
  const isFound = findings.every((finding) => finding === 'found');
  const proposal = useLoaded(
    async () => (isFound && rooms ? propose(rooms.flatMap(playerIn)) : undefined),
    [isFound],
  );
  const typed = name === undefined ? keys[0] : undefined;
  if (came) return <Arrived ids={came} />;
  if (findings.includes('replaced'))
    return <TryAgain reason={t('problem.replaced')} typed={typed} />;
  const problem = rooms?.map(troubleIn).find(Boolean);
  if (!problem && typed && findings.includes('empty')) {
    const days = RELAY_LIMITS.roomIdleDays;
    return <TryAgain reason={t('problem.forgotten', { days })} typed={typed} />;
  }
  if (proposal?.matches.length === 0) return <TryAgain reason={t('problem.deleted')} />;
  if (rooms && proposal) {
    const done = (ids: string[]): void => (setCame(ids), onLinked?.());
    return <WhoComes {...proposal} rooms={rooms} name={name} onLinked={done} />;
  }
  return (
    <Step title={t('standing.connecting')}>
      {problem && <Warning refusal text={explain(problem)} />}
      {!typed && <p>{t('keepOpen')}</p>}
      <Button onClick={cancel}>{ui('cancel')}</Button>
    </Step>
  );
}
