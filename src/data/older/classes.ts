// In format 2 only a class named its owner, a pupil listed their senders, a result named its pupil,
// and a match held its score as numbers.
import * as v from 'valibot';
import { recordOf } from '../declarations.ts';
import { madeAt } from '../merges.ts';
import type { Fields } from '../stored-record.ts';
import type { Conversion, Source } from './source.ts';

/** More than any class has played, so that a damaged score cannot make records without end. */
const MOST_WINS = 10_000;

const winsSchema = v.array(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MOST_WINS)));

function placeOf({ classId }: Fields, source: Source): Fields {
  const owner = source.all('classes').find(({ id }) => id === classId)?.player;
  return { player: v.parse(v.string(), owner), classId };
}

export const CLASS_CONVERSIONS: Readonly<Record<string, Conversion>> = {
  'class-homework': (value, at, source) => [
    recordOf('class-homework', { ...value, ...placeOf(value, source) }, at),
  ],
  'class-pupils'({ senders, ...pupil }, at, source) {
    const place = placeOf(pupil, source);
    const claim = { ...place, pupil: pupil.id, settledAt: pupil.unsettled ? 1 : at };
    return [
      recordOf('class-pupils', { ...pupil, ...place, times: madeAt(at) }, at),
      ...v
        .parse(v.array(v.string()), senders)
        .map((sender) => recordOf('class-senders', { ...claim, sender }, at)),
    ];
  },
  'class-results'({ pupil, ...result }, at, source) {
    const place = placeOf(result, source);
    return [
      recordOf('class-results', { ...result, ...place }, at),
      // A restore could leave a result whose sender no pupil listed.
      recordOf('class-senders', { ...place, sender: result.sender, pupil, settledAt: 0 }, at),
    ];
  },
  'class-teams'({ wins, dealt, ...rest }, at, source) {
    const match = { ...rest, ...placeOf(rest, source) };
    const won = v
      .parse(winsSchema, wins)
      .flatMap((length, team) =>
        Array.from({ length }, (_, nth) => ({ team, id: `${team}-${nth}` })),
      );
    return [
      recordOf('class-teams', { ...match, dealt }, at),
      ...won.map((win) => recordOf('class-wins', { ...match, ...win }, at)),
    ];
  },
};
