import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { AnyGame, GameModule } from '../../games/module.ts';
import { useChanges } from '../../games/table-hooks.ts';
import { gentle } from '../../platform/preferences.ts';
import { player } from '../../platform/storage/players.ts';
import { ChromeContext } from '../../ui/frame/chrome.ts';
import { LoadFailed, useAwaited, withMessages } from '../../ui/loading.tsx';
import { noteEase } from '../gentle/level.ts';
import { ownSlot } from '../gentle/own-slot.ts';
import { useAccent } from './accent.ts';
import { chromeFor, useExportOffer } from './chrome.ts';
import { GuardedGame } from './GuardedGame.tsx';
import { hostFor } from './host.ts';
import type { LiveTable } from './live-table.ts';
import { acceptSave, offeredSave } from './offers.ts';
import { openTable, useRunningClock } from './tables.ts';

export interface Seat {
  readonly game: AnyGame;
  readonly table: LiveTable;
}

async function takeOffer({ game, table }: Seat): Promise<void> {
  const save = offeredSave.peek();
  if (save?.game !== game.rules.id) return;
  offeredSave.value = undefined;
  await acceptSave(table, game, save);
}

async function takeSeat(module: GameModule): Promise<Seat> {
  const game = await withMessages(module.load());
  const table = await openTable(game, {
    player: player.value.id,
    game: module.id,
    slot: ownSlot(),
  });
  // With nothing to ask, a link's game is on the table before the first screen is drawn.
  if (!table.inProgress) await takeOffer({ game, table });
  return { game, table };
}

export function GamePage({
  module,
  page,
}: {
  module: GameModule;
  page: string;
}): JSX.Element | null {
  const seat = useAwaited(() => takeSeat(module), [module]);
  useAccent(module.accent);
  if (!seat) return null;
  return 'value' in seat ? <Seated seat={seat.value} page={page} /> : <LoadFailed />;
}

function Seated({ seat, page }: { seat: Seat; page: string }): JSX.Element {
  const { game, table } = seat;
  const [arrivals, setArrivals] = useState(0);
  const hasGame = useComputed(() => table.game.value !== undefined).value;
  useRunningClock(table);
  useExportOffer(game, table, hasGame);
  useChanges(table, (changed) => {
    const justEnded = changed.status !== 'playing' && changed.cause === 'move';
    if (gentle.value && justEnded) noteEase(game.rules.id, game.easeOf?.(changed) ?? 'right');
  });
  useLayoutEffect(
    () =>
      offeredSave.subscribe(() => {
        const before = table.game.peek();
        void takeOffer(seat).then(() => {
          const after = table.game.peek();
          // A game from outside gets fresh screens, which open on its board.
          if (after !== before && after?.cause === 'opened') setArrivals((count) => count + 1);
        });
      }),
    [seat],
  );
  return (
    <ChromeContext.Provider value={chromeFor(game, table, hasGame)}>
      <GuardedGame key={arrivals} game={game} table={table}>
        <game.Screen table={table} host={hostFor(game.rules.id, page)} />
      </GuardedGame>
    </ChromeContext.Provider>
  );
}
