import type { Conflicts } from '../../data/slot-store.ts';
import { explain } from '../../platform/messages.ts';
import { uiText as ui, playText as t } from '../../platform/texts.ts';
import { ask } from '../../ui/overlays/Dialog.tsx';
import { say } from '../../ui/overlays/say.ts';
import type { Mode } from '../modes/mode.ts';
import type { SessionPage } from '../session/live-session.ts';
import { sendToOwnTable } from './incoming.ts';

/** What a session asks and tells the player of this game. */
export function promptsFor(game: string, mode: Mode): SessionPage & Conflicts {
  return {
    confirmReplacing: () =>
      ask({
        title: t('replace.title'),
        text: t('replace.text'),
        yes: t('replace.yes'),
        no: t('replace.no'),
      }),
    confirmHelp: () =>
      ask({
        title: t('askHelp.title'),
        text: t(mode.attempts === 'one' ? 'askHelp.oneAttempt' : 'askHelp.text'),
        yes: t('askHelp.yes'),
        no: t('askHelp.no'),
      }),
    cannotDeal: (problem) => say(problem ? explain(problem) : ui('loadFailed')),
    atOwnTable: (task) => sendToOwnTable(game, task),
    overtaken: () => say(t('otherTab')),
    keptBoth: (run) => say(t('keptBoth'), { label: t('otherGame'), run }),
  };
}
