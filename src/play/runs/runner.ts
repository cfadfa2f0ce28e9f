// Goes through a set, one game after another, for a player's own run and for homework.
import type { Playthrough } from '../../engine/playthrough.ts';
import { ok } from '../../engine/result.ts';
import { saveOf } from '../modes/dealing.ts';
import type { Mode, Session } from '../modes/mode.ts';
import type { PlayedGame } from './marks.ts';

export interface Run {
  /** Keeps the answers that a game has earned. Keeping it again changes nothing. */
  keep(game: PlayedGame & { readonly id: string }): Promise<void>;
  /** Whether a game in progress still asks what the run wants to ask. */
  isCurrent(log: Playthrough): Promise<boolean>;
  /** The next game's setup, or `undefined` once nothing is left to ask. */
  deal(): Promise<unknown>;
}

export interface Runner extends Required<
  Pick<Mode, 'attempts' | 'isSeries' | 'deal' | 'beforeShown' | 'onOpen' | 'onEnd' | 'next'>
> {
  /** Takes away a game in progress that is no longer current. */
  readonly recheck: () => Promise<void>;
}

/** `label` is that of the step after a game, and `finish` leaves the page after the last. */
export function runner(run: Run, page: { label(): string; finish(): void }): Runner {
  let table: Session | undefined;

  async function keepTable(isSkipped = false): Promise<void> {
    const [state, log] = [table?.game.peek(), table?.log];
    if (state && log) await run.keep({ ...state, log, isSkipped });
  }

  const deal: Mode['deal'] = async (game) => {
    await keepTable();
    const setup = await run.deal();
    return setup === undefined ? undefined : ok(saveOf(game, setup));
  };

  async function moveOn(session: Session): Promise<void> {
    const next = await deal(session.definition);
    if (next) await session.deal(Promise.resolve(next));
    else page.finish();
  }

  async function recheck(): Promise<void> {
    if (table?.log?.status === 'playing' && !(await run.isCurrent(table.log))) await moveOn(table);
  }

  return {
    attempts: 'one',
    isSeries: true,
    deal,
    recheck,
    beforeShown(session) {
      table = session;
      return recheck();
    },
    async onOpen(session) {
      if (session.log?.status !== 'playing') await moveOn(session);
    },
    onEnd(state, log) {
      if (state.status !== 'playing') void run.keep({ ...state, log });
    },
    next: (session) => ({
      label: page.label(),
      inPlace: true,
      async run() {
        if (!(await session.mayReplace())) return false;
        await keepTable(true);
        return moveOn(session);
      },
    }),
  };
}
