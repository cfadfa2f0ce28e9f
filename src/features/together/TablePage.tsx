import { useComputed } from '@preact/signals';
import stopIcon from 'icon:flag';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { fail, ok, type Result } from '../../engine/result.ts';
import { compareScores } from '../../engine/score.ts';
import { gentle } from '../../data/preferences.ts';
import { explain } from '../../platform/messages.ts';
import { navigate } from '../../platform/navigation.ts';
import { pageVisible } from '../../platform/visibility.ts';
import type { Room } from '../../relay/room.ts';
import { togetherText as t } from '../../platform/texts.ts';
import { BackLink } from '../../ui/controls/BackLink.tsx';
import { Button } from '../../ui/controls/Button.tsx';
import { ProgressBar } from '../../ui/controls/fields.tsx';
import { Page } from '../../ui/frame/Page.tsx';
import { GameCover } from '../../play/GameCover.tsx';
import { gameCalled, nameOf } from '../../play/games.ts';
import { saveOf } from '../../play/modes/dealing.ts';
import type { Mode, NextStep } from '../../play/modes/mode.ts';
import { PlayPage } from '../../play/page/PlayPage.tsx';
import { ScoreTable } from '../../play/page/ScoreTable.tsx';
import { ProblemPage } from '../../ui/frame/ProblemPage.tsx';
import { useTask } from '../../ui/hooks.ts';
import { Delivery } from './Delivery.tsx';
import { isOwn, namesOf } from './members.ts';
import { askForNewGame } from './NewGame.tsx';
import { Nudge } from './Nudge.tsx';
import { readRacers, saveOfRun } from './race.ts';
import { absenceInWords, absencesAt, ownAbsence, stopsAt } from './stopping.ts';
import { askToStop, StopButton } from './StopButton.tsx';
import { mediaEntryOf, missingMedia, takeMedia } from './table-media.ts';
import { Lanes, TableBanner, type TableProps } from './TableBanner.tsx';
import './TablePage.css';
import { listTables, markSeen, openTable, routeOf, tablesOf, turnStateOf } from './tables.ts';
import type { OpenTable } from './tables.ts';
import { TurnStore } from './turn-store.ts';
import { readTurns } from './turns.ts';

/** Part of whatever shows a player how a game ended, or that it goes on without them. */
function Seen({ room, table }: TableProps): null {
  const { isOver } = turnStateOf(room, table);
  const isSeen = pageVisible.value && (isOver || ownAbsence(room, table) !== undefined);
  useEffect(() => void (isSeen && markSeen(room, table)), [isSeen, isOver]);
  return null;
}

function RaceResults({ room, table }: TableProps): JSX.Element {
  const racers = readRacers(room, table);
  const scores = racers
    .flatMap(({ score, name, progress }) => (score ? { ...score, name, progress } : []))
    .sort((a, b) => compareScores(a, b) || b.progress - a.progress || a.millis - b.millis);
  const left = racers.filter(({ hasLeft }) => hasLeft);
  const { awaited } = turnStateOf(room, table);
  return (
    <>
      {scores.length > 0 && <ScoreTable game={table.game} scores={scores} />}
      {left.length > 0 && <p class="quiet">{t('stop.unfinished', { name: namesOf(left) })}</p>}
      {awaited.length > 0 && (
        <>
          <p class="quiet">{t('waitingFor', { name: namesOf(awaited) })}</p>
          <div class="row table-waiting">
            <Nudge room={room} table={table} awaited={awaited} />
            <StopButton room={room} table={table} />
          </div>
        </>
      )}
    </>
  );
}

/** Joins the game that someone has already started after this one, or else starts it. */
function playAgain(room: Room, table: OpenTable): NextStep {
  function run(): void {
    const module = gameCalled(table.game);
    const next = listTables(room).find(
      ({ game, seats, isOver, rank }) =>
        game === table.game &&
        rank > table.rank &&
        !isOver &&
        seats.some(({ member }) => isOwn(room, member)),
    );
    if (next) navigate(routeOf(room, next));
    else if (module) askForNewGame(room, module, table);
  }
  return { label: t('playAgain'), run };
}

function modeOf(room: Room, table: OpenTable): Mode {
  const isRace = table.kind === 'race';
  const mode: Mode = {
    slot: `room/${table.id}`,
    offers: [],
    attempts: 'one',
    deal: (game) => Promise.resolve(ok(saveOf(game, table.setup))),
    next: () => playAgain(room, table),
    Banner: ({ session }) => <TableBanner room={room} table={table} session={session} />,
    Ending: ({ session }) => (
      <>
        <Seen room={room} table={table} />
        {isRace && !session.gentle && <RaceResults room={room} table={table} />}
      </>
    ),
  };
  const stop = { label: t('stop.title'), icon: stopIcon, run: () => void askToStop(room, table) };
  const commands = stopsAt(room, table).length > 0 ? [stop] : [];
  if (isRace) {
    const seat = table.seats.findIndex(({ member }) => isOwn(room, member));
    const deal: Mode['deal'] = () =>
      Promise.resolve(ok(saveOfRun(room, table, table.seats[seat]?.member ?? '')));
    return { ...mode, commands, deal, attemptId: `${table.id}s${seat}` };
  }
  // A device plays the seats of all its players.
  const seats = table.devices().flatMap((all, seat) => (all.includes(room.device) ? seat : []));
  return { ...mode, commands, seats, store: () => new TurnStore(room, table) };
}

/** A table's page without its board. */
function Notice(props: TableProps & { readonly children: ComponentChildren }): JSX.Element {
  const { room, table, children } = props;
  return (
    <Page title={nameOf(table.game)}>
      <BackLink to={routeOf(room)} label={t('toRoom')} />
      <div class="panel stack table-notice" style={{ '--accent': gameCalled(table.game)?.accent }}>
        <GameCover game={table.game} class="room-cover" />
        {children}
      </div>
    </Page>
  );
}

/** For someone who is out of a game, watches a race, or has nobody left to play with. */
function Sidelines({ room, table }: TableProps): JSX.Element {
  const own = ownAbsence(room, table);
  const { isOver } = turnStateOf(room, table);
  const isRace = table.kind === 'race';
  const cutShort = t('stop.cutShort', { name: namesOf(absencesAt(room, table)) });
  const text = own ? absenceInWords(own, isOver) : !isRace && cutShort;
  const again = playAgain(room, table);
  return (
    <Notice room={room} table={table}>
      <Seen room={room} table={table} />
      {text && <p role="status">{text}</p>}
      {isRace && !isOver && <Lanes room={room} table={table} />}
      {isRace && !(own && gentle.value) && <RaceResults room={room} table={table} />}
      {isOver && (
        <Button kind="primary" onClick={() => again.run()}>
          {again.label}
        </Button>
      )}
    </Notice>
  );
}

/** Fetches the table's photos and voices if they are not here. Gives the share done, then a result. */
function useTableMedia({ room, table }: TableProps): number | Result<unknown> | undefined {
  const [state, setState] = useState<number | Result<unknown> | undefined>(
    table.set === undefined ? ok(undefined) : undefined,
  );
  const source = useComputed(() => mediaEntryOf(room, table)?.name).value;
  async function fetchMedia(signal: AbortSignal): Promise<void> {
    if (typeof state === 'object' && state.ok) return;
    const [entry, missing] = [mediaEntryOf(room, table), await missingMedia(table)];
    if (signal.aborted) return;
    if (missing.length === 0) return setState(ok(undefined));
    // A table comes together with all else that its host has sent, so there is nothing to wait for.
    if (!entry) return setState(fail('together.setGone'));
    setState(0);
    const taken = await takeMedia(room, entry, missing, { signal, onProgress: setState });
    const isWhole = !taken.ok || (await missingMedia(table)).length === 0;
    if (!signal.aborted) setState(isWhole ? taken : fail('together.setGone'));
  }
  useTask(fetchMedia, [source]);
  return state;
}

function Playing({ room, table }: TableProps): JSX.Element | null {
  const module = gameCalled(table.game);
  const mode = useMemo(() => modeOf(room, table), []);
  const media = useTableMedia({ room, table });
  const [isForced, setForced] = useState(false);
  if (media === undefined || !module) return null;
  if (isForced || (typeof media === 'object' && media.ok))
    return <PlayPage module={module} mode={mode} />;
  return (
    <Notice room={room} table={table}>
      {typeof media === 'number' ? (
        <>
          <p>{t('fetching')}</p>
          <ProgressBar label={t('fetching')} fraction={media} />
          <Delivery room={room} />
        </>
      ) : (
        <p role="alert">{explain(media.problem)}</p>
      )}
      <div class="row">
        {typeof media === 'object' && (
          <Button onClick={() => setForced(true)}>{t('openAnyway')}</Button>
        )}
        <StopButton room={room} table={table} />
      </div>
    </Notice>
  );
}

function AtTable({ room, table }: TableProps): JSX.Element {
  // Computed, so that the game is not drawn again for every message in the room.
  const isAside = useComputed(() => {
    if (ownAbsence(room, table)) return true;
    if (table.kind === 'turns') return readTurns(room, table).isCutShort;
    return !table.seats.some(({ member }) => isOwn(room, member));
  }).value;
  // A device that has just been linked gains its seats once it has proved the player's key.
  const seats = useComputed(() =>
    table
      .devices()
      .map((all) => all.includes(room.device))
      .join(),
  ).value;
  if (isAside) return <Sidelines room={room} table={table} />;
  return <Playing key={seats} room={room} table={table} />;
}

/** `#/together/CODE/TABLE`. */
export function TablePage({ room, id }: { room: Room; id: string }): JSX.Element | null {
  // A table never changes, so the page is not drawn again for every move in the room.
  const isThere = useComputed(() => tablesOf(room).some((table) => table.id === id)).value;
  const found = useMemo(() => tablesOf(room).find((table) => table.id === id), [isThere]);
  const table = found && openTable(room, found);
  if (typeof table === 'object') return <AtTable room={room} table={table} />;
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
