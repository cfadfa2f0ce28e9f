import { expect, test } from 'vitest';
import { device } from '../features/backup/device.test-support.ts';

test('a joined player’s game is counted once', async () => {
  const tab = await device('Ana');
  const { putResult, readTallies } = await import('./results.ts');
  const tom = tab.addPlayer('Tom', 'frog');
  putResult({
    ...{ id: 'game', branch: 'here', player: tom.id, game: 'pairs', deal: 'deal', variant: '3' },
    ...{ measure: 3, best: 'lowest-win', outcome: 'won', helped: false, millis: 9, endedAt: 1 },
  });
  await tab.joinPlayers(tom, tab.player.value);
  expect(await readTallies(tab.me(), 'pairs')).toMatchObject([{ played: 1, wins: 1, millis: 9 }]);
});
