import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import {
  begin,
  deliver,
  eventually,
  movesOn,
  openTab,
  playAll,
} from '../session/tab.test-support.ts';

vi.mock('../../platform/messages.ts', () => ({ catalogue: () => (key) => key }));
vi.mock('../../platform/navigation.ts', () => ({}));
vi.mock('../../ui/overlays/Dialog.tsx', () => ({}));
vi.mock('../../ui/overlays/say.ts', () => ({ say: vi.fn() }));
vi.mock('./incoming.ts', () => ({}));
vi.mock('./transfer.tsx', () => ({}));

async function tabWithBookmark() {
  const tab = await openTab();
  const { hostFor, passHelpToBookmark } = await import('./host.ts');
  await tab.loadPlayers();
  tab.page.confirmReplacing.mockResolvedValue(true);
  const session = await tab.sit('first', { dealing: { options: v.object({}) } });
  passHelpToBookmark(session);
  return { ...tab, session, bookmark: hostFor(session, '', vi.fn()).bookmark };
}

test('Load gives the latest Save, from whichever tab', async () => {
  const here = await tabWithBookmark();
  begin(here.session, { goal: 9 });
  here.session.play('1');
  here.bookmark.save();
  await here.flush();
  const there = await tabWithBookmark();
  playAll(there.session, '22');
  there.bookmark.save();
  there.session.play('1');
  await there.flush();
  deliver();
  const stored = here.playerSettings('race', v.object({ saved: v.any() }));
  await eventually(() => expect(stored.value.saved.moves).toHaveLength(3));
  await eventually(() => expect(movesOn(here.session)).toBe('1221'));
  await here.bookmark.load();
  expect(movesOn(here.session)).toBe('122');
});

const BETWEEN_SAVE_AND_LOAD = [
  ['a move', (session) => session.play('1'), true],
  ['help', (session) => session.markHelped(), false],
  ['a helped copy of the deal', (session) => openCopy(session, 9, { helped: true }), false],
  ['help on another deal', (session) => openCopy(session, 8, { helped: true }), true],
];

function openCopy(session, goal, meta) {
  session.open({ format: 1, game: 'race', setup: { goal }, moves: ['2'], meta });
}

test.each(BETWEEN_SAVE_AND_LOAD)('Save, %s, Load', async (_, action, counts) => {
  const { session, bookmark } = await tabWithBookmark();
  begin(session, { goal: 9 });
  session.play('1');
  bookmark.save();
  action(session);
  await bookmark.load();
  expect([movesOn(session), session.game.value.counts]).toEqual(['1', counts]);
});

test('moves from a link still earn nothing after Save and Load', async () => {
  const { session, bookmark } = await tabWithBookmark();
  openCopy(session, 9, { given: true });
  bookmark.save();
  begin(session, { goal: 9 });
  await bookmark.load();
  expect(session.game.value).toMatchObject({ moveCount: 1, helped: false, counts: false });
});
