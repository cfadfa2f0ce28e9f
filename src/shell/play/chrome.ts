import download from 'icon:download-simple';
import folder from 'icon:folder-open';
import flag from 'icon:flag-checkered';
import link from 'icon:link';
import type { Save } from '../../engine/save.ts';
import type { AnyGame } from '../../games/module.ts';
import type { Table } from '../../games/table.ts';
import { chooseFiles } from '../../platform/files.ts';
import type { Chrome } from '../../ui/frame/chrome.ts';
import { onDemand } from '../../ui/loading.tsx';
import { nameOf } from '../games.ts';
import { showHelp } from './Help.tsx';
import { scoreOn } from './score.ts';
import { t } from './t.ts';

/** The shell's part of a game's frame. */
export function chromeFor(game: AnyGame, table: Table, hasGame: boolean): Chrome {
  const title = nameOf(game.rules.id);

  function transfer(how: 'exportSave' | 'shareSave'): void {
    const save = table.toSave();
    const current = table.game.peek();
    if (!save || !current) return;
    const setup = game.positionOf?.(current.view, current.setup);
    const position: Save = { ...save, setup, moves: [], meta: { helped: true } };
    onDemand(import('./transfer.tsx'), (ways) => ways[how](save, setup ? position : undefined));
  }

  async function open(): Promise<void> {
    const [file] = await chooseFiles();
    if (file) onDemand(import('./transfer.tsx'), ({ openSaveFile }) => openSaveFile(file));
  }

  function challenge(): void {
    const save = table.toSave();
    const score = scoreOn(table, game.rules.id);
    if (!save || !score) return;
    onDemand(import('../challenge/send.ts'), ({ sendChallenge }) => sendChallenge(save, score));
  }

  return {
    title,
    menu: [
      { label: t('copyLink'), icon: link, disabled: !hasGame, run: () => transfer('shareSave') },
      { label: t('export'), icon: download, disabled: !hasGame, run: () => transfer('exportSave') },
      { label: t('open'), icon: folder, run: () => void open() },
    ],
    afterwards: [{ label: t('challenge'), icon: flag, run: challenge }],
    showHelp: () => showHelp(title, game.Help),
  };
}
