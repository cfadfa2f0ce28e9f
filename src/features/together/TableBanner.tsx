import back from 'icon:arrow-left';
import stopIcon from 'icon:flag';
import flag from 'icon:flag-checkered';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { togetherText as t } from '../../platform/texts.ts';
import type { Session } from '../../play/modes/mode.ts';
import type { Room } from '../../relay/room.ts';
import { IconButton, IconLink } from '../../ui/controls/Button.tsx';
import { ProgressBar } from '../../ui/controls/fields.tsx';
import { Icon } from '../../ui/controls/Icon.tsx';
import { announce, say } from '../../ui/overlays/say.ts';
import { Delivery } from './Delivery.tsx';
import { isOut, isOwn, isOwnElsewhere, namesOf, personOf } from './members.ts';
import { Nudge } from './Nudge.tsx';
import { Avatar, personAt, ReactButton, reactionsIn } from './People.tsx';
import { publishRun, readRacers, type Racer } from './race.ts';
import { absencesAt } from './stopping.ts';
import { askToStop } from './StopButton.tsx';
import { routeOf, type OpenTable } from './tables.ts';
import { readTurns, sendMove } from './turns.ts';

/** A racer's quick moves are sent together, this long after the last sending. */
const RUN_GAP_MILLIS = 250;
/** The banner has room for this player and the leaders. */
const MOST_LANES = 4;
/** How much longer than a move's own pause another player's device waits before making it. */
const GRACE_MILLIS = { usual: 1000, gentleWatcher: 5000, gentleOwner: 30_000 };

export interface TableProps {
  readonly room: Room;
  readonly table: OpenTable;
}

interface SessionProps extends TableProps {
  readonly session: Session;
}

/** How long after it falls due this device plays a move that only saves a press, if it does. */
function graceFor({ room, table, session }: SessionProps): number | undefined {
  const { seats = [] } = session.mode;
  const turn = session.log?.turn ?? 0;
  if (seats.includes(turn)) return session.gentle ? undefined : 0;
  if (seats.length === 0) return undefined;
  const owner = personAt(room, table.seats[turn]?.member ?? '');
  if (owner?.gentle && owner.isHere) return GRACE_MILLIS.gentleOwner;
  return GRACE_MILLIS[session.gentle ? 'gentleWatcher' : 'usual'];
}

/** Any seated device plays such a move, so nobody waits on a player who has left the page. */
function useOptionalMoves(props: SessionProps): void {
  const { room, table, session } = props;
  const [game, grace] = [session.game.value, graceFor(props)];
  function play(): void {
    const [turns, shown] = [readTurns(room, table), session.game.peek()];
    if (!shown?.due?.optional || turns.log.moves.length !== shown.moveCount) return;
    if (shown.myTurn) session.playDue();
    else sendMove(room, table.id, turns, shown.due.move);
  }
  useEffect(() => {
    if (!game?.due?.optional || grace === undefined) return undefined;
    const timer = setTimeout(play, game.due.millis + grace);
    return () => clearTimeout(timer);
  }, [game, grace]);
  // A gentle player who leaves the page has finished looking.
  useEffect(() => () => void (session.gentle && session.game.peek()?.myTurn && play()), []);
}

function TurnStatus(props: SessionProps): JSX.Element {
  const { room, table, session } = props;
  const isOver = session.game.value?.status !== 'playing';
  const seat = isOver ? undefined : table.seats[session.log?.turn ?? 0];
  const person = seat && personAt(room, seat.member);
  const isMine = seat !== undefined && isOwn(room, seat.member);
  const isGone = seat !== undefined && isOut(room, seat.member);
  const state = isGone ? 'hasGone' : person?.isHere ? 'turnOf' : 'waitingFor';
  const waiting = seat && t(state, { name: seat.name });
  const elsewhere = seat && isOwnElsewhere(room, seat.member) ? t('yourTurnElsewhere') : undefined;
  const text = isMine ? t('yourTurn') : (elsewhere ?? waiting ?? t('finished'));
  useOptionalMoves(props);
  useEffect(() => {
    // Delayed, so that it is announced after the game's own description of the move.
    const timer = setTimeout(() => isMine && announce(text), 1500);
    return () => clearTimeout(timer);
  }, [isMine]);
  return (
    <>
      <div class="table-turn inline" data-mine={!isOver && session.game.value?.myTurn}>
        {seat && (
          <Avatar member={person} reaction={reactionsIn(room).get(personOf(room, seat.member))} />
        )}
        <div>
          <p>{text}</p>
          <Delivery room={room} />
        </div>
      </div>
      {isGone && (
        <IconButton
          icon={stopIcon}
          label={t('stop.title')}
          onClick={() => void askToStop(room, table)}
        />
      )}
      {seat && !person?.isHere && <Nudge room={room} table={table} awaited={[seat]} isSmall />}
    </>
  );
}

function usePublishedRun({ room, table, session }: SessionProps): void {
  useLayoutEffect(() => {
    let gap: ReturnType<typeof setTimeout> | undefined;
    let sent: unknown;
    function send(): void {
      gap = undefined;
      if (sent === session.game.peek()) return;
      sent = session.game.peek();
      publishRun(room, table, session);
      gap = setTimeout(send, RUN_GAP_MILLIS);
    }
    return session.game.subscribe(() => (gap ??= setTimeout(send)));
  }, [session]);
}

export function Lanes({
  room,
  table,
  most = Infinity,
}: TableProps & { most?: number }): JSX.Element {
  const reactions = reactionsIn(room);
  const racers = readRacers(room, table).filter(({ hasLeft }) => !hasLeft);
  const rank = ({ member, progress }: Racer): number => (isOwn(room, member) ? 2 : progress);
  const leaders = racers.toSorted((a, b) => rank(b) - rank(a)).slice(0, most);
  return (
    <ul class="lanes" aria-label={t('race')}>
      {racers
        .filter((racer) => leaders.includes(racer))
        .map(({ member, name, progress, score }) => (
          <li key={member} style={{ '--progress': progress }}>
            <Avatar
              member={personAt(room, member)}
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

/** Says who leaves a game that goes on, and on coming to it, who has. */
function useAbsencesSaid({ room, table, session }: SessionProps): void {
  const absences = absencesAt(room, table);
  const said = useRef<number[]>([]);
  useEffect(() => {
    const added = absences.filter(({ seat }) => !said.current.includes(seat));
    said.current = absences.map(({ seat }) => seat);
    if (added.length === 0 || session.game.peek()?.status !== 'playing') return;
    say(t('stop.without', { name: namesOf(added) }));
  }, [absences.length]);
}

/** Under the top bar of a room's game: whose turn it is, or how far each racer has come. */
export function TableBanner(props: SessionProps): JSX.Element {
  const { room, table } = props;
  useAbsencesSaid(props);
  return (
    <div class="table-banner raised inline">
      <IconLink href={`#/${routeOf(room)}`} icon={back} label={t('toRoom')} />
      {table.kind === 'race' ? <RaceStatus {...props} /> : <TurnStatus {...props} />}
      <ReactButton room={room} />
    </div>
  );
}
