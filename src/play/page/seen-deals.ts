import { useLayoutEffect } from 'preact/hooks';
import { fingerprint } from '../../engine/hash.ts';
import type { Save } from '../../engine/save.ts';
import { player } from '../../data/players.ts';
import { hasPlayedDeal } from '../../data/results.ts';
import type { Session } from '../modes/mode.ts';
import { seenDeals } from './records.ts';

/** How well the current player knows a deal. A deal that is known is help in a later attempt. */
export async function knownDeal({ setup }: Save): Promise<'played' | 'seen' | undefined> {
  const [id, deal] = [player.peek().id, fingerprint(setup)];
  const [seen, finished] = await Promise.all([seenDeals.get(id, deal), hasPlayedDeal(id, deal)]);
  return finished || seen?.moves ? 'played' : seen && 'seen';
}

/** Marks an open single attempt as helped if the player has finished the same deal elsewhere. */
export async function markIfPlayedElsewhere(session: Session): Promise<void> {
  const { log } = session;
  if (log?.status !== 'playing') return;
  const played = await hasPlayedDeal(player.peek().id, fingerprint(log.setup));
  if (played && session.log === log) session.markHelped();
}

/** Notes the deals that others may also send: those of links, files and single attempts. */
export function useSeenDeals(session: Session): void {
  useLayoutEffect(() => {
    let noted: { id: string; moves: number } | undefined;
    return session.game.subscribe((game) => {
      if (!game || !session.log) return;
      const moves = Math.min(game.moveCount, 1);
      const isShared = session.mode.attempts === 'one' || game.cause === 'opened';
      if (noted?.id === game.id ? noted.moves >= moves : !isShared) return;
      noted = { id: game.id, moves };
      seenDeals.put({ player: player.peek().id, deal: fingerprint(session.log.setup), moves });
    });
  }, [session]);
}
