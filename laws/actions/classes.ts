// A teacher's class. Its key, its homework and the hand-ins are made once, since sealing is slow.
import { unwrap } from '../../src/engine/result.ts';
import type { Register } from '../../src/features/class/classes.ts';
import type { Terms } from '../../src/features/homework/homework.ts';
import { loadApp } from '../bundle.ts';
import { partOf } from '../holdings.ts';
import type { Action, Deed, Turn } from '../step.ts';

const WORDS = ['fox', 'hen'];
const [RIGHT, WRONG] = [(word: string): string => word, (): string => 'qzj'];
const TERMS: Terms = {
  activities: ['hangman'],
  due: '2027-01-01',
  clues: true,
  misses: 3,
  coach: false,
};

const maker = loadApp({ BROKEN: '' });
const secret = '07'.repeat(32);
const teacher = maker.identityOf({ player: '', id: '', name: '', secret }).id;
const classId = maker.classIdOf(teacher);
const items = WORDS.map((word) => ({ id: word, word }));
const homework = unwrap(
  maker.makeHomework(
    { id: 'week', title: 'Week', language: 'en', items },
    { ...TERMS, teacher, className: 'Owls', setAt: 0 },
  ),
);

/** One attempt, with a game for each way of guessing. */
async function handIn(
  sender: string,
  name: string,
  ...ways: (typeof RIGHT)[]
): Promise<[string, string]> {
  const { hangman } = maker.DEFINITIONS;
  const games = await Promise.all(
    ways.map(async (guess, place) => {
      const set = { ...homework.set, items: homework.set.items.slice(place, place + 1) };
      const setup = await hangman.dealing.deal(maker.optionsUnder(hangman, TERMS), 1, set);
      const moves = [...guess(WORDS[place] ?? '')].map((letter) => `guess ${letter}`);
      return { activity: 'hangman', items: [String(place)], setup, moves };
    }),
  );
  const work = { homework: homework.id, sender, name, attempt: 1, seed: 1, games };
  return [unwrap(maker.makeHandInCode(homework, work)), `hand-in ${sender} ${games.length}`];
}

/** Ana's first is played again from a backup, and a second device gives her name. */
const HAND_INS = await Promise.all([
  handIn('ana', 'Ana', WRONG),
  handIn('ana', 'Ana', RIGHT, RIGHT),
  handIn('other', 'Ana', RIGHT),
  handIn('zed', 'Zed', RIGHT, WRONG),
]);

type Done = Promise<Deed | undefined> | Deed | undefined;

function inClass(use: (turn: Turn, register: Register) => Done): Action['run'] {
  return async (turn) => {
    const [register] = await turn.app.readRegisters();
    const deed = register && (await use(turn, register));
    return deed && { within: [`classes/${classId}`], ...deed };
  };
}

export const CLASSES: readonly Action[] = [
  {
    name: 'makes a class and sets homework',
    weight: 3,
    run({ app, tab, world, token }) {
      if (world.ledger.owners.has(`homework ${homework.id}`)) return undefined;
      const name = token('class');
      app.saveClass({ player: tab.me, id: classId, name, secret }, ['Ana']);
      app.assignments.put({ player: tab.me, classId, id: homework.id, code: homework.code });
      return { makes: [name, 'Ana', `homework ${homework.id}`] };
    },
  },
  {
    name: 'renames the class and adds a pupil',
    weight: 2,
    run: inClass(({ app, token }, register) => {
      const [name, pupil] = [token('class'), token('pupil')];
      app.saveClass({ ...register, name }, [pupil]);
      return { makes: [name, pupil], replaces: 'typing' };
    }),
  },
  {
    name: 'takes in a hand-in',
    weight: 9,
    run: inClass(async ({ app, random }) => {
      const [code, token] = random.pick(HAND_INS);
      return (await app.takeIn(code)).ok ? { makes: [token] } : { isRefused: true };
    }),
  },
  {
    name: 'gives work to another pupil',
    weight: 2,
    run: inClass(({ app, random }, { pupils, player }) => {
      const from = pupils.find(({ senders }) => senders.length > 0);
      const others = pupils.filter((one) => one !== from && !one.unsettled);
      if (!from || others.length === 0) return undefined;
      app.moveSender(random.pick(from.senders), from, random.pick(others));
      // A name that waited to be settled goes with its only work.
      const isSettled = from.unsettled && from.senders.length === 1;
      return { destroys: isSettled ? [partOf(app.pupils.keyOf(player, classId, from.id))] : [] };
    }),
  },
  {
    name: 'deletes the class, its homework or a pupil',
    weight: 4,
    run: inClass(({ app, random }, { player, pupils, homework: set }) => {
      const keys = [
        app.classes.keyOf(player, classId),
        ...set.map(({ id }) => app.assignments.keyOf(player, classId, id)),
        ...pupils.map(({ id }) => app.pupils.keyOf(player, classId, id)),
      ];
      const key = random.pick(keys);
      if (key[0] === 'classes') app.classes.delete(player, classId);
      else
        app[key[0] === 'class-pupils' ? 'pupils' : 'assignments'].delete(
          player,
          classId,
          String(key[3]),
        );
      return { bins: [partOf(key)] };
    }),
  },
];
