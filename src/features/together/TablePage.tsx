import { useComputed } from '@preact/signals';
import back from 'icon:arrow-left';
import flag from 'icon:flag-checkered';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { readSet } from '../../content/sets/library.ts';
import { storedMediaOf } from '../../content/sets/set.ts';
import { ok, type Result } from '../../engine/result.ts';
import { compareScores } from '../../engine/score.ts';
import { explain } from '../../platform/messages.ts';
import { navigate } from '../../platform/navigation.ts';
import type { Room } from '../../relay/room.ts';
import { togetherText as t } from '../../platform/texts.ts';
import { BackLink } from '../../ui/controls/BackLink.tsx';
import { IconLink } from '../../ui/controls/Button.tsx';
import { ProgressBar } from '../../ui/controls/fields.tsx';
import { Icon } from '../../ui/controls/Icon.tsx';
import { Page } from '../../ui/frame/Page.tsx';
import { announce } from '../../ui/overlays/say.ts';
import { gameCalled, nameOf } from '../../play/games.ts';
import { saveOf } from '../../play/modes/dealing.ts';
import type { Mode, NextStep, Session } from '../../play/modes/mode.ts';
import { PlayPage } from '../../play/page/PlayPage.tsx';
import { ScoreTable } from '../../play/page/ScoreTable.tsx';
import { ProblemPage } from '../../ui/frame/ProblemPage.tsx';
import { useTask } from '../../ui/hooks.ts';
import { Delivery } from './Delivery.tsx';
import { isOwn, isOwnElsewhere, membersOf, namesOf, personOf } from './members.ts';
import { askForNewGame } from './NewGame.tsx';
import { Avatar, ReactButton, reactionsIn } from './People.tsx';
import { publishRun, readRacers } from './race.ts';
import { sharedSets, takeSet } from './shared-sets.ts';
import './TablePage.css';
import { listTables, openTable, routeOf, tablesOf, type OpenTable } from './tables.ts';
import { TurnStore } from './turn-store.ts';
import { readTurns, sendMove } from './turns.ts';

/** A racer's quick moves are sent together, this long after the last sending. */
const RUN_GAP_MILLIS = 250;
/** The banner has room for this player and the leaders. */
const MOST_LANES = 4;

interface TableProps {
  readonly room: Room;
  readonly table: OpenTable;
}

interface SessionProps extends TableProps {
  readonly session: Session;
}

/** Plays a move that only saves a press, so that nobody waits on it: ours, or an absent player's. */
function useOptionalMoves({ room, table, session }: SessionProps): void {
  const game = session.game.value;
  const owner = table.devices[session.log?.turn ?? 0] ?? '';
  const isOurs = owner === room.device;
  const hasGone = room.caughtUp.value && !room.present.value.has(owner);
  useEffect(() => {
    const due = game?.due;
    const isOursToPlay = isOurs ? !session.gentle : hasGone && table.devices.includes(room.device);
    if (!due?.optional || !isOursToPlay) return undefined;
    const timer = setTimeout(() => {
      const { log, position } = readTurns(room, table);
      if (log.moves.length !== game?.moveCount) return;
      if (isOurs) session.playDue();
      else sendMove(room, table.id, position, due.move);
    }, due.millis);
    return () => clearTimeout(timer);
  }, [game, hasGone]);
}

function TurnStatus(props: SessionProps): JSX.Element {
  const { room, table, session } = props;
  const isOver = session.game.value?.status !== 'playing';
  const seat = isOver ? undefined : table.seats[session.log?.turn ?? 0];
  const member = membersOf(room).find(({ id }) => id === seat?.member);
  const isMine = seat !== undefined && isOwn(room, seat.member);
  const waiting = seat && t(member?.isHere ? 'turnOf' : 'waitingFor', { name: seat.name });
  const elsewhere = seat && isOwnElsewhere(room, seat.member) ? t('yourTurnElsewhere') : undefined;
  const text = isMine ? t('yourTurn') : (elsewhere ?? waiting ?? t('finished'));
  useOptionalMoves(props);
  useEffect(() => {
    // Delayed, so that it is announced after the game's own description of the move.
    const timer = setTimeout(() => isMine && announce(text), 1500);
    return () => clearTimeout(timer);
  }, [isMine]);
  return (
    <div class="table-turn inline" data-mine={member?.device === room.device}>
      {seat && (
        <Avatar member={member} reaction={reactionsIn(room).get(personOf(room, seat.member))} />
      )}
      <div>
        <p>{text}</p>
        <Delivery room={room} />
      </div>
    </div>
  );
}

function usePublishedRun({ room, table, session }: SessionProps): void {
  useLayoutEffect(() => {
    const seats = table.seats.map(({ member }) => member).filter((member) => isOwn(room, member));
    let gap: ReturnType<typeof setTimeout> | undefined;
    let sent: unknown;
    function send(): void {
      gap = undefined;
      if (sent === session.game.peek()) return;
      sent = session.game.peek();
      publishRun(room, table, seats, session);
      gap = setTimeout(send, RUN_GAP_MILLIS);
    }
    return session.game.subscribe(() => (gap ??= setTimeout(send)));
  }, [session]);
}

function Lanes({ room, table, most = Infinity }: TableProps & { most?: number }): JSX.Element {
  const [members, reactions] = [membersOf(room), reactionsIn(room)];
  const racers = readRacers(room, table);
  const rank = ({ member, progress }: (typeof racers)[number]): number =>
    isOwn(room, member) ? 2 : progress;
  const leaders = racers.toSorted((a, b) => rank(b) - rank(a)).slice(0, most);
  return (
    <ul class="lanes" aria-label={t('race')}>
      {racers
        .filter((racer) => leaders.includes(racer))
        .map(({ member, name, progress, score }) => (
          <li key={member} style={{ '--progress': progress }}>
            <Avatar
              member={members.find(({ id }) => id === member)}
              reaction={reactions.get(personOf(room, member))}
            />
            <bdi>{name}</bdi> {score && <Icon path={flag} />}
            {score && <span class="unseen">{t('finished')}</span>}
            <ProgressBar label={name} fraction={progress} />
          </li>
        ))}
    </ul>
  );
}

function RaceStatus(props: SessionProps): JSX.Element {
  usePublishedRun(props);
  return (
    <div class="table-race">
      <Lanes {...props} most={MOST_LANES} />
      <Delivery room={props.room} />
    </div>
  );
}

function RaceResults({ room, table }: TableProps): JSX.Element {
  const racers = readRacers(room, table);
  const scores = racers
    .flatMap(({ score, name, progress }) => (score ? { ...score, name, progress } : []))
    .sort((a, b) => compareScores(a, b) || b.progress - a.progress || a.millis - b.millis);
  const names = namesOf(racers.filter(({ score }) => !score));
  return (
    <>
      {scores.length > 0 && <ScoreTable game={table.game} scores={scores} />}
      {names && <p class="quiet">{t('waitingFor', { name: names })}</p>}
    </>
  );
}

/** Joins the game that someone has already started after this one, or else starts it. */
function playAgain(room: Room, table: OpenTable): NextStep {
  function run(): void {
    const module = gameCalled(table.game);
    const next = listTables(room).find(
      ({ game, seats, isOver, startedAt }) =>
        game === table.game &&
        startedAt > table.startedAt &&
        !isOver &&
        seats.some(({ member }) => isOwn(room, member)),
    );
    if (next) navigate(routeOf(room, next));
    else if (module) askForNewGame(room, module, table);
  }
  return { label: t('playAgain'), run };
}

function modeOf(room: Room, table: OpenTable): Mode {
  const Status = table.kind === 'race' ? RaceStatus : TurnStatus;
  const mode: Mode = {
    slot: `room/${table.id}`,
    offers: [],
    attempts: 'one',
    deal: (game) => Promise.resolve(ok(saveOf(game, table.setup))),
    next: () => playAgain(room, table),
    Banner: ({ session }) => (
      <div class="table-banner raised inline">
        <IconLink href={`#/${routeOf(room)}`} icon={back} label={t('toRoom')} />
        <Status room={room} table={table} session={session} />
        <ReactButton room={room} />
      </div>
    ),
  };
  if (table.kind === 'race') {
    const Ending = ({ session }: { session: Session }): JSX.Element | null =>
      session.gentle ? null : <RaceResults room={room} table={table} />;
    return { ...mode, Ending };
  }
  // A device plays the seats of all its players.
  const seats = table.devices.flatMap((device, seat) => (device === room.device ? seat : []));
  const store = (): TurnStore => new TurnStore(room, table, table.seats);
  return { ...mode, seats, store, ...(seats.length === 0 && { endingTitle: t('finished') }) };
}

/** Fetches the table's photos and voices if they are not here. Gives the share done, then a result. */
function useTableSet({ room, table }: TableProps): number | Result<unknown> {
  const [state, setState] = useState<number | Result<unknown>>(table.set ? 0 : ok(undefined));
  const shared = sharedSets(room).find(
    ({ device, value }) => value.id === table.set && table.host.startsWith(device),
  );
  async function fetchSet(signal: AbortSignal): Promise<void> {
    if (table.set === undefined) return;
    const own = await readSet(table.set);
    const deal = JSON.stringify(table.setup);
    const here = own?.items.flatMap(storedMediaOf) ?? [];
    const needed = shared?.value.media.filter((media) => deal.includes(media)) ?? [];
    if ((own ?? shared) && needed.every((media) => here.includes(media)))
      return setState(ok(undefined));
    const taken = shared && (await takeSet(room, shared, { signal, onProgress: setState }));
    if (taken && !signal.aborted) setState(taken);
  }
  useTask(fetchSet, [shared?.value.contents]);
  return state;
}

function Playing({ room, table }: TableProps): JSX.Element | null {
  const module = gameCalled(table.game);
  const mode = useMemo(() => modeOf(room, table), []);
  const set = useTableSet({ room, table });
  const title = nameOf(table.game);
  if (table.kind === 'race' && !table.seats.some(({ member }) => isOwn(room, member))) {
    return (
      <Page title={title}>
        <BackLink to={routeOf(room)} label={t('toRoom')} />
        <div class="panel stack">
          <Lanes room={room} table={table} />
          <RaceResults room={room} table={table} />
        </div>
      </Page>
    );
  }
  if (typeof set === 'number') {
    return (
      <Page title={title}>
        <div class="panel stack">
          <p>{t('fetching')}</p>
          <ProgressBar label={t('fetching')} fraction={set} />
        </div>
      </Page>
    );
  }
  if (!set.ok) return <ProblemPage title={title} text={explain(set.problem)} />;
  return module ? <PlayPage module={module} mode={mode} /> : null;
}

/** `#/together/CODE/TABLE`. */
export function TablePage({ room, id }: { room: Room; id: string }): JSX.Element | null {
  // A table never changes, so the page is not drawn again for every move in the room.
  const isThere = useComputed(() => tablesOf(room).some((table) => table.id === id)).value;
  const found = useMemo(() => tablesOf(room).find((table) => table.id === id), [isThere]);
  const table = found && openTable(found);
  if (typeof table === 'object') return <Playing room={room} table={table} />;
  const isAwaited = found ? !table : room.status.value !== 'offline' && !room.caughtUp.value;
  if (isAwaited) return null;
  return (
    <ProblemPage title={t('title')} text={t(found ? 'newer' : 'noSuchGame')}>
      <a class="button" href={`#/${routeOf(room)}`}>
        {t('toRoom')}
      </a>
    </ProblemPage>
  );
}
