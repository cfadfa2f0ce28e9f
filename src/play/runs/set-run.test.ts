// A run through a set, with the real session, games and storage.
import { beforeEach, expect, test, vi } from 'vitest';
import { eventually, openTab } from '../session/tab.test-support.ts';

vi.stubGlobal('fetch', () => Promise.resolve(Response.json({})));

const [MONDAY, TUESDAY, WEDNESDAY] = ['2027-01-04', '2027-01-05', '2027-01-06'];
let day = MONDAY;

vi.mock('../../platform/dates.ts', async (original) => ({
  ...(await original()),
  dayAt: () => day,
}));
beforeEach(() => void (day = MONDAY));

/** A tab on the page of a run through these words, whose rows' ids are their places. */
async function start(words: string[], id = 'spelling') {
  const tab = await openTab();
  await tab.loadPlayers();
  const { placeOf, putBack, readAnswers, setRun } = await import('./set-run.ts');
  const { runner } = await import('./runner.ts');
  const { markOf } = await import('./marks.ts');
  const { dealing } = await import(`../../games/${id}/dealing.ts`);
  const { rules } = await import(`../../games/${id}/rules.ts`);
  const items = words.map((word, place) => ({ id: String(place), word }));
  const set = { id: 'pets', title: 'Pets', language: 'en', items };
  const [place, finish] = [placeOf(set.id, id), vi.fn()];
  const asking = setRun({ rules, dealing }, 'run', () => set);
  const steps = runner(asking, { label: () => '', finish });
  tab.page.confirmReplacing.mockResolvedValue(true);
  const session = await tab.sit(place.player, { rules, dealing }, { ...steps, slot: 'run' });
  /** The word on the table after this step, or `undefined` if the run has ended. */
  async function askedAfter(step: () => Promise<unknown>) {
    finish.mockClear();
    await step();
    return finish.mock.lastCall ? undefined : session.log.setup.word;
  }
  const run = {
    items,
    session,
    asking,
    open: () =>
      askedAfter(async () => {
        await steps.beforeShown(session);
        await steps.onOpen(session);
      }),
    recheck: () => askedAfter(steps.recheck),
    next: () => askedAfter(() => session.next()),
    type: (...texts: string[]) => texts.forEach((text) => session.play(`type ${text}`)),
    putBack: () => putBack(place, items),
    marks: async () => {
      const answers = await readAnswers(place);
      return items.map((item) => markOf(answers, item));
    },
    firstTries: async () =>
      (await run.marks()).map(({ outcome, tries }) => [outcome, ...tries].join()),
  };
  await run.open();
  return run;
}

test('another word typed over one that was played is asked, and a changed hint keeps the mark', async () => {
  const run = await start(['cat']);
  run.type('cat');
  expect(await run.next()).toBeUndefined();
  run.items[0] = { id: '0', word: 'cat', hint: 'it purrs' };
  expect([await run.open(), await run.firstTries()]).toEqual([undefined, ['right']]);
  run.items[0] = { id: '0', word: 'dog' };
  expect([await run.open(), await run.firstTries()]).toEqual(['dog', ['open']]);
  run.items[0] = { id: '0', word: 'cat' };
  expect([await run.open(), await run.firstTries()]).toEqual([undefined, ['right']]);
});

test.each(['open', 'recheck'])(
  'a word that is corrected while it is asked is asked afresh: %s',
  async (step) => {
    const run = await start(['freind']);
    run.type('friend');
    run.items[0] = { id: '0', word: 'friend' };
    expect([await run[step](), await run.firstTries()]).toEqual(['friend', ['open']]);
    run.type('friend');
    expect([await run.next(), await run.firstTries()]).toEqual([undefined, ['right']]);
  },
);

test('a word is still marked after a linked device has dealt another in the same run', async () => {
  const run = await start(['cat']);
  vi.spyOn(await import('../../data/clock.ts'), 'deviceId').mockReturnValue('laptop');
  const [cat] = run.items.splice(0, 1, { id: '1', word: 'dog' });
  expect(await run.asking.deal()).toMatchObject({ word: 'dog' });
  run.items.unshift(cat);
  run.type('cat');
  expect([await run.next(), await run.firstTries()]).toEqual(['dog', ['right', 'open']]);
});

test('correcting one card’s word skips none of the others', async () => {
  const run = await start(['cat', 'dgo', 'owl'], 'pairs');
  run.items[1] = { id: '1', word: 'dog' };
  await run.open();
  expect(new Set(run.session.log.setup.cards.map(({ face }) => face))).toContain('dog');
  expect(await run.firstTries()).toEqual(['open', 'open', 'open']);
});

test('a changed hint leaves the game on the table', async () => {
  const run = await start(['cat']);
  run.type('kat');
  run.items[0] = { id: '0', word: 'cat', hint: 'it purrs' };
  await run.open();
  expect(run.session.log.moves).toEqual(['type kat']);
});

test('a first try stands through coming round, practice and Start again, and the miss comes back', async () => {
  const run = await start(['cat']);
  run.type('kat', 'cat');
  expect(await run.next()).toBe('cat');
  run.type('cat');
  expect(await run.next()).toBeUndefined();
  await run.putBack();
  expect(await run.firstTries()).toEqual(['later,kat']);
  expect(await run.open()).toBe('cat');
  run.type('cat');
  expect([await run.next(), await run.firstTries()]).toEqual([undefined, ['later,kat']]);

  day = TUESDAY;
  expect(await run.open()).toBe('cat');
  run.type('cat');
  expect([await run.next(), await run.firstTries()]).toEqual([undefined, ['later,kat']]);
  day = WEDNESDAY;
  expect(await run.open()).toBeUndefined();
});

test('a skipped word stays skipped, whether it is answered on the old table or in practice', async () => {
  const run = await start(['cat']);
  expect(await run.next()).toBeUndefined();
  expect(await run.open()).toBeUndefined();
  run.type('cat');
  await run.open();
  expect(await run.marks()).toMatchObject([{ outcome: 'skipped', latest: 'skipped' }]);
  await run.putBack();
  expect(await run.open()).toBe('cat');
  run.type('cat');
  await eventually(async () => {
    expect(await run.marks()).toMatchObject([
      { outcome: 'skipped', latest: 'right', missedOn: MONDAY },
    ]);
  });
});

test('a finished game that is opened on another day is no second answer', async () => {
  const run = await start(['cat'], 'hangman');
  for (const letter of 'bdefghijkl') run.session.play(`guess ${letter}`);
  expect(await run.next()).toBeUndefined();
  day = TUESDAY;
  expect(await run.open()).toBe('cat');
  expect(await run.marks()).toMatchObject([{ outcome: 'missed', round: 1, missedOn: MONDAY }]);
});

test('a run is its player’s alone, whoever else they last played with', async () => {
  const run = await start(['cat', 'dog', 'owl'], 'pairs');
  const { storedOptions } = await import('../modes/dealing.ts');
  const { definition } = run.session;
  const { setRun } = await import('./set-run.ts');
  storedOptions(definition).update({ seats: [{ name: 'Bea' }, { name: 'Cy' }] });
  expect(definition.dealing.turns.hasOpponent(storedOptions(definition).value)).toBe(true);
  const set = { id: 'pets', title: 'Pets', language: 'en', items: run.items };
  expect((await setRun(definition, 'run', () => set).deal()).players).toEqual([{}]);
});
