// Takes in what pupils send through the relay, while a teacher has a class's page or the home page open.
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Problem } from '../../engine/result.ts';
import { addDays } from '../../platform/dates.ts';
import { explain } from '../../platform/messages.ts';
import { classText as t } from '../../platform/texts.ts';
import { Warning } from '../../ui/controls/Warning.tsx';
import { useRecords } from '../../ui/loading.tsx';
import { today } from '../../play/daily/dailies.ts';
import type { Pin } from '../../play/pins/records.ts';
import type { Homework } from '../homework/homework.ts';
import { codeOf, receiptsIn, sentIn, useHomeworkRoom, versionOf } from '../homework/sending.ts';
import { classRoute, identityOf, readRegisters, readResults, REGISTER_RECORDS } from './classes.ts';
import { RESULT_RECORDS, type Register } from './classes.ts';
import type { PupilResult, SchoolClass } from './records.ts';
import { handedIn } from './table.ts';
import { takeIn } from './take-in.ts';

/** Homework that was due longer ago than this is collected only when its own page is opened. */
const DAYS_LATE = 14;
const MOST_ROOMS = 4;

interface RoomProps {
  readonly homework: Homework;
  readonly schoolClass: SchoolClass;
  /** Its own page is open, which also says why a hand-in was not taken in. */
  readonly isShown: boolean;
  /** It is part of a line on the home page. */
  readonly isNote: boolean;
  /** What was refused is tried again when this changes, as it does when a pupil is restored. */
  readonly pupils: number;
}

function RoomCollector(props: RoomProps): JSX.Element | null {
  const room = useHomeworkRoom(props.homework);
  const tried = useMemo(() => new Set<string>(), [props.pupils]);
  const [problem, setProblem] = useState<Problem>();
  const sent = room ? sentIn(room, props.homework) : [];
  useEffect(() => setProblem(undefined), [tried]);
  // So that pupils' devices heed what any of the teacher's devices deletes.
  useEffect(() => room?.prove(identityOf(props.schoolClass)), [room]);
  useEffect(() => {
    if (!room) return;
    const own = receiptsIn(room).filter(({ device }) => device === room.device);
    const taken = new Set(own.map(({ value }) => versionOf(value)));
    for (const entry of sent) {
      const { device, name, value } = entry;
      if (taken.has(value.version) || tried.has(device + value.version)) continue;
      tried.add(device + value.version);
      void codeOf(room, entry).then(async (code) => {
        const result = code === undefined ? undefined : await takeIn(code);
        if (result?.ok) room.put(`receipt/${versionOf(device + name)}`, result.value.receipt);
        else if (result) setProblem(result.problem);
      });
    }
  }, [room, tried, sent.map(({ value }) => value.version).join()]);
  const told = room?.refusal.value ?? (props.isShown ? problem : undefined);
  if (!told) return null;
  return props.isNote ? <> · {explain(told)}</> : <Warning text={explain(told)} />;
}

interface CollectorProps {
  readonly register: Register;
  readonly shown?: Homework;
  readonly isNote?: boolean;
}

/** Listens for a class's recent homework, and for the one that is `shown`. */
export function Collector({ register, shown, isNote = false }: CollectorProps): JSX.Element {
  const { homework, pupils } = register;
  const since = addDays(today.value, -DAYS_LATE);
  const recent = homework.filter(({ due }) => due >= since).slice(0, MOST_ROOMS);
  const heard = homework.filter((one) => one === shown || recent.includes(one));
  return (
    <>
      {heard.map((one) => (
        <RoomCollector
          key={one.id}
          homework={one}
          schoolClass={register}
          isShown={one === shown}
          isNote={isNote}
          pupils={pupils.length}
        />
      ))}
    </>
  );
}

/** Under a class's name on the home page: how its latest homework stands. */
export function PinNote({ pin }: { readonly pin: Pin }): JSX.Element | null {
  const registers = useRecords(REGISTER_RECORDS, readRegisters, [pin.player]);
  const register = registers?.find(({ id }) => classRoute(id) === pin.route);
  const latest = register?.homework[0];
  const read = async (): Promise<PupilResult[] | undefined> =>
    register && latest ? readResults(register, latest.id) : undefined;
  const week = useRecords(RESULT_RECORDS, read, [latest?.id]);
  if (!register) return null;
  return (
    <>
      {week ? t('handedIn', handedIn(register.pupils, week)) : t('set')}
      <Collector register={register} isNote />
    </>
  );
}
