import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { fromBase64Url, toBase64Url } from '../../engine/base64.ts';
import { parseCode } from '../../engine/link.ts';
import { unwrap } from '../../engine/result.ts';
import { openSealed } from '../../relay/seal.ts';
import { device } from '../backup/device.test-support.ts';
import './games.test-support.ts';

const released = (name: string) => readFileSync(`e2e/fixtures/format-2/full/${name}`);
const YEAR = 365 * 86_400_000;

/** A device with the class's modules. Its own database is in use only until the next is made. */
async function teacherWith(backup: Blob) {
  const tab = await device();
  const modules = {
    ...(await import('./classes.ts')),
    ...(await import('./records.ts')),
    ...(await import('./take-in.ts')),
    ...(await import('../homework/hand-in.ts')),
    ...(await import('../../data/bin.ts')),
    ...(await import('../../play/pins/records.ts')),
  };
  await tab.restore(backup);
  const [register] = await modules.readRegisters();
  const [homework] = register.homework;
  const { id: classId, player } = register;
  const pupil = async (name: string) =>
    (await modules.readPupils(register)).find((one) => one.name === name);
  return {
    ...{ ...tab, ...modules, register, homework, pupil },
    inClass: (id: string) => [player, classId, id] as const,
    /** Takes in the first of the recorded homework's Hangman games, each as its letters. */
    handIn(name: string, games: readonly string[], sender = name) {
      const played = games.map((letters) => ({ moves: [...letters].map((one) => `guess ${one}`) }));
      const work = { homework: homework.id, sender, name, attempt: 1, seed: BENS_SEED };
      return modules.takeIn(unwrap(modules.makeHandInCode(homework, { ...work, games: played })));
    },
    /** Each pupil's Hangman marks, as the table shows them. */
    async table() {
      const [all, week] = [await modules.readPupils(register), await modules.readResults(register)];
      return all.flatMap(({ id, name, unsettled }) =>
        week
          .filter((result) => result.pupil === id)
          .map(({ marks }) => `${name}${unsettled ? '?' : ''} ${marks.hangman.outcomes}`),
      );
    },
  };
}

/** It deals hen, fox and owl, of the words owl, fox and hen. */
const BENS_SEED = 2773935296;
const LOST = 'qzjkvbmpyc';

const teacher = () => teacherWith(new Blob([released('teacher.jsonl.gz')]));
type Teacher = Awaited<ReturnType<typeof teacher>>;

/** Each acts on a device of its own, the second with a later date. Then each restores the other. */
async function apart(...acts: ((one: Teacher) => unknown)[]): Promise<Teacher[]> {
  const devices: Teacher[] = [];
  for (const [index, act] of acts.entries()) {
    vi.spyOn(Date, 'now').mockReturnValue(Date.UTC(2027, 0) + index * 5 * YEAR);
    devices.push(await teacher());
    await act(devices[index]);
  }
  const backups = [await devices[1].backUp(), await devices[0].backUp()];
  for (const [index, one] of devices.entries()) await one.restore(backups[index]);
  return devices;
}

test('the released class comes over with its pupils, results and score', async () => {
  const one = await teacher();
  expect(one.register.pupils.map(({ name, senders }) => [name, senders.length])).toEqual([
    ['Ana', 1],
    ['Ben', 0],
    ['Chloé', 0],
    ['Dev', 0],
  ]);
  expect((await one.teamWins.all(one.me())).map(({ team }) => team)).toEqual([0]);
  const [code] = one.handInsIn(released('hand-in.txt').toString());
  expect(unwrap(await one.takeIn(code))).toMatchObject({ name: 'Chloé', isRepeat: false });
  expect(unwrap(await one.takeIn(code)).isRepeat).toBe(true);
  expect(await one.table()).toEqual(['Ana rrr', 'Chloé rrr']);
});

test.each([
  [['hen', 'fox'], ['hen'], '-rr'],
  [['hen'], ['hen', 'fox'], '-rr'],
  [[LOST], ['hen', 'fox'], '-rm'],
  [['hen', 'fox'], [LOST], '-rm'],
])('hand-ins of %j and %j give %s, on one device or two', async (first, second, marks) => {
  const alone = await teacher();
  for (const games of [first, second]) unwrap(await alone.handIn('Ben', games));
  expect(await alone.table()).toEqual(['Ana rrr', `Ben ${marks}`]);
  const both = await apart(
    (one) => one.handIn('Ben', first),
    (other) => other.handIn('Ben', second),
  );
  for (const one of both) expect(await one.table()).toEqual(['Ana rrr', `Ben ${marks}`]);
});

test('an unknown pupil who is taken in on two devices waits once', async () => {
  const takeIn = (one: Teacher) => one.handIn('Zed', ['hen']);
  for (const one of await apart(takeIn, takeIn)) {
    expect(await one.table()).toEqual(['Ana rrr', 'Zed? --r']);
  }
});

test('work that the teacher moved stays moved, with what another device takes in later', async () => {
  const both = await apart(
    async (one) => {
      await one.handIn('Benny', ['hen']);
      one.moveSender('Benny', await one.pupil('Benny'), await one.pupil('Ben'));
    },
    (other) => other.handIn('Benny', ['hen', 'fox']),
  );
  for (const one of both) {
    expect(await one.table()).toEqual(['Ana rrr', 'Ben -rr']);
    expect(await one.pupil('Benny')).toBeUndefined();
  }
});

test('renamings outlast what another device adds to the class and the pupil', async () => {
  const both = await apart(
    async (one) => {
      one.saveClass({ ...one.register, name: 'Owls' }, []);
      one.editPupil(await one.pupil('Ben'), { name: 'Benjamin' });
    },
    (other) => (other.saveClass(other.register, ['Eve']), other.handIn('Ben', ['hen'])),
  );
  for (const one of both) {
    expect(await one.table()).toEqual(['Ana rrr', 'Benjamin --r']);
    expect(await one.pupil('Eve')).toBeDefined();
    expect(one.pins.current.value.map(({ title }) => title)).toEqual(['Owls']);
  }
});

test.each([
  ['Year 4', (one: Teacher) => [one.classes, [one.me(), one.register.id]]],
  ['Week 1', (one: Teacher) => [one.assignments, one.inClass(one.homework.id)]],
  ['Ben', async (one: Teacher) => [one.pupils, one.inClass((await one.pupil('Ben')).id)]],
])('%s waits in the bin, takes work once restored, and can go for good', async (name, find) => {
  const one = await teacher();
  await one.handIn('Ben', ['hen']);
  const [records, key] = await find(one);
  records.delete(...key);
  expect((await one.readBin(one.me())).map((binned) => binned.name)).toEqual([name]);
  await vi.waitFor(
    () => expect(one.pins.current.value).toHaveLength(name === 'Year 4' ? 0 : 1),
    20_000,
  );
  expect(await one.handIn('Ben', ['hen', 'fox'])).toMatchObject({
    problem: { code: 'class.problem.deleted', values: { name } },
  });

  await one.restoreFromBin(records.keyOf(...key));
  expect(await one.table()).toEqual(['Ana rrr', 'Ben --r']);
  expect(one.pins.current.value).toHaveLength(1);
  await one.handIn('Ben', ['hen', 'fox']);
  expect(await one.table()).toEqual(['Ana rrr', 'Ben -rr']);

  records.delete(...key);
  await one.deleteForGood([records.keyOf(...key)]);
  const kept = await one.results.all(one.me());
  expect(kept.map(({ games }) => games)).toEqual(name === 'Ben' ? [7] : []);
});

test('a pupil who was deleted for good and hands in again waits to be settled', async () => {
  const one = await teacher();
  await one.handIn('Ben', ['hen']);
  const key = one.inClass((await one.pupil('Ben')).id);
  one.pupils.delete(...key);
  await one.deleteForGood([one.pupils.keyOf(...key)]);
  await one.handIn('Ben', ['hen']);
  expect(await one.table()).toEqual(['Ana rrr', 'Ben? --r']);
});

test('another player on the device has no class, and cannot take its work in', async () => {
  const one = await teacher();
  await one.switchPlayer(one.addPlayer('Tom', 'owl').id);
  expect(await one.readRegisters()).toEqual([]);
  expect(await one.handIn('Ben', ['hen'])).toMatchObject({
    problem: { code: 'class.problem.otherClass' },
  });
});

test('attempts that one pupil begins on two devices are both kept', async () => {
  const begin = async (one: Teacher) => {
    const { enrol, beginAttempt } = await import('../homework/attempts.ts');
    await enrol(one.homework, 'Ms Lee');
    await beginAttempt(one.homework, 1);
    await beginAttempt(one.homework, 1);
  };
  for (const one of await apart(begin, begin)) {
    expect((await one.stored())['homework-attempts']).toHaveLength(2);
  }
});

test('no player’s id is in a homework’s link or in a hand-in', async () => {
  const one = await teacher();
  const { enrol, beginAttempt } = await import('../homework/attempts.ts');
  const homework = unwrap(await one.setHomework(one.register, one.homework.set, one.homework));
  await enrol(homework, 'Dev');
  await beginAttempt(homework, 1);
  const [attempt] = (await one.stored())['homework-attempts'];
  const code = unwrap(one.makeHandInCode(homework, attempt));
  const sealed = fromBase64Url(unwrap(one.parseEnvelope(code)).sealed);
  const opened = toBase64Url(openSealed(one.identityOf(one.register), sealed));
  const sent = JSON.stringify([homework.code, opened].map((each) => unwrap(parseCode(each))));
  expect(sent).toMatch(/Year 4.*Dev/);
  expect(one.players.value.map(({ id }) => sent.includes(id))).toEqual([false, false]);
});
