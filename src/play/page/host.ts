import * as v from 'valibot';
import { fingerprint } from '../../engine/hash.ts';
import { parseSave, type Save } from '../../engine/save.ts';
import type { Host } from '../../games/contract.ts';
import { explain } from '../../platform/messages.ts';
import { navigate } from '../../platform/navigation.ts';
import { player } from '../../data/players.ts';
import { playerSettings, type Settings } from '../../data/settings.ts';
import { playText as t } from '../../platform/texts.ts';
import { tell } from '../../ui/overlays/Dialog.tsx';
import { say } from '../../ui/overlays/say.ts';
import { saveOf, storedOptions } from '../modes/dealing.ts';
import type { Session } from '../modes/mode.ts';
import { sendToOwnTable } from './incoming.ts';
import { shareSave } from './transfer.tsx';

/** A bookmark is checked when it is loaded, as a file would be. */
const bookmarkSchema = v.object({ saved: v.optional(v.unknown()) });

function bookmarkOf({ definition }: Session): Settings<{ saved?: unknown }> {
  return playerSettings(definition.rules.id, bookmarkSchema);
}

function saveBookmark(session: Session): void {
  const [save, game] = [session.toSave(), session.game.peek()];
  if (!save || !game) return;
  const given = !game.counts && !game.helped;
  bookmarkOf(session).update({ saved: { ...save, meta: { ...save.meta, given } } });
  say(t('bookmark.saved'));
}

async function loadBookmark(session: Session): Promise<boolean> {
  const { saved } = bookmarkOf(session).value;
  if (saved === undefined) return tell(t('bookmark.none'), t('bookmark.how')).then(() => false);
  if (!session.mode.isOwn) {
    sendToOwnTable(session.definition.rules.id, loadBookmark);
    return false;
  }
  const save = parseSave(saved);
  if (save.ok && !isInPlay(session, save.value) && !(await session.mayReplace())) return false;
  const opened = save.ok ? session.open(save.value) : save;
  if (!opened.ok) await tell(t('cannotOpen'), explain(opened.problem));
  return opened.ok;
}

function isSameDeal({ log }: Session, save: Save): boolean {
  return log !== undefined && fingerprint(log.setup) === fingerprint(save.setup);
}

function isInPlay(session: Session, save: Save): boolean {
  return isSameDeal(session, save) && session.log?.moves.join() === save.moves.join();
}

/** Marks the bookmark as helped when its deal is, so that Save, Solve, Load cannot hide the help. */
export function passHelpToBookmark(session: Session): () => void {
  return session.game.subscribe((game) => {
    if (!game?.helped || !['helped', 'undo', 'opened'].includes(game.cause)) return;
    const bookmark = bookmarkOf(session);
    const save = parseSave(bookmark.value.saved);
    if (!save.ok || save.value.meta?.helped || !isSameDeal(session, save.value)) return;
    bookmark.update({ saved: { ...save.value, meta: { ...save.value.meta, helped: true } } });
  });
}

/** What a session's screen is handed, besides the session. */
export function hostFor(session: Session, page: string, go: Host['go']): Host {
  const game = session.definition;
  return {
    get player() {
      return player.value;
    },
    options: storedOptions(game),
    page,
    go,
    playSet: ({ id }) => navigate(`sets/${encodeURIComponent(id)}/play/${game.rules.id}`),
    shareSetup: (setup) => shareSave(saveOf(game, setup)),
    bookmark: { save: () => saveBookmark(session), load: () => loadBookmark(session) },
  };
}
