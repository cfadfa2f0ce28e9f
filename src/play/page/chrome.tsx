import { useComputed } from '@preact/signals';
import restart from 'icon:arrows-clockwise';
import swap from 'icon:arrows-left-right';
import dots from 'icon:dots-three';
import download from 'icon:download-simple';
import flag from 'icon:flag-checkered';
import folder from 'icon:folder-open';
import link from 'icon:link';
import target from 'icon:target';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Save } from '../../engine/save.ts';
import { chooseFiles } from '../../platform/files.ts';
import { language } from '../../platform/messages.ts';
import { navigate } from '../../platform/navigation.ts';
import { SlotStore } from '../../data/slot-store.ts';
import { playText as t } from '../../platform/texts.ts';
import type { MenuItem } from '../../ui/controls/command.ts';
import type { Chrome } from '../../ui/frame/chrome.ts';
import { HelpPage } from '../../ui/frame/HelpPage.tsx';
import { showDialog } from '../../ui/overlays/Dialog.tsx';
import { announce } from '../../ui/overlays/say.ts';
import { gameCalled, nameOf } from '../games.ts';
import type { Session } from '../modes/mode.ts';
import type { LiveSession } from '../session/live-session.ts';
import { Ending, reviewCommands } from './Ending.tsx';
import { exportLatestGame } from './latest-game.ts';
import { copyChallenge } from './share.ts';
import { exportSave, openSaveFile, shareSave } from './transfer.tsx';

/** Hands a session's game over as a file or as a link. */
export function transfer(session: Session, send: typeof exportSave): void {
  const [save, log] = [session.toSave(), session.log];
  if (!save || !log) return;
  const setup = session.definition.positionOf?.(log.view, log.setup);
  const position: Save = { ...save, setup, moves: [], meta: { helped: true } };
  send(save, setup ? position : undefined);
}

async function openFile(): Promise<void> {
  const [file] = await chooseFiles();
  if (file) await openSaveFile(file);
}

function showHelp({ definition: { rules, Help }, gentle }: Session): void {
  void showDialog(t('help', { game: nameOf(rules.id) }), () => (
    <HelpPage Help={Help} gentle={gentle} />
  ));
}

function menuOf(session: LiveSession, spare: string | undefined): MenuItem[] {
  const { store, log, mode } = session;
  // A link or a file holds the deal, and so would give away a game that others are playing.
  const disabled = !log || (mode.store !== undefined && log.status === 'playing');
  const more = [
    { label: t('export'), icon: download, disabled, run: () => transfer(session, exportSave) },
    { label: t('open'), icon: folder, run: () => void openFile() },
  ];
  const { id } = session.definition.rules;
  const practise = { label: t('practise'), icon: target, run: () => navigate(`practice/${id}`) };
  return [
    ...(log?.status === 'playing' ? (mode.commands ?? []) : []),
    ...(mode.isOwn && gameCalled(id)?.hasPractice ? [practise] : []),
    ...(spare && store instanceof SlotStore
      ? [{ label: t('otherGame'), icon: swap, run: () => void store.exchange(spare) }]
      : []),
    { label: t('copyLink'), icon: link, disabled, run: () => transfer(session, shareSave) },
    { label: t('more'), icon: dots, items: more },
  ];
}

/** The part of a game's frame that is the same in every game. It stays the same from move to move. */
export function useChromeFor(session: LiveSession): Chrome {
  const { definition, store, mode } = session;
  const status = useComputed(() => session.game.value?.status).value;
  const spare = store instanceof SlotStore ? store.spare.value : undefined;
  const title = mode.title ?? nameOf(definition.rules.id);
  useLayoutEffect(() => {
    // The notice that saving has stopped offers this game's file, here and on later pages.
    if (status) exportLatestGame.value = () => transfer(session, exportSave);
  }, [session, status]);
  return useMemo(() => {
    const isOver = status !== undefined && status !== 'playing';
    const dealAgain = { label: t('dealAgain'), icon: restart, run: () => void session.next() };
    const challenge = { label: t('challenge'), icon: flag, run: () => copyChallenge(session) };
    return {
      title,
      gentle: session.gentle,
      menu: menuOf(session, spare),
      afterwards: isOver ? [...reviewCommands(session), challenge] : [],
      dealAgain: mode.offers.includes('next') ? dealAgain : undefined,
      banner: mode.Banner && <mode.Banner session={session} />,
      offers: (offer) => session.offers(offer),
      endingOf: (words, shown) => (
        <Ending key={session.game.peek()?.id} {...{ session, words, shown }} />
      ),
      readBoard() {
        const game = session.game.peek();
        if (game) announce(definition.describe?.(game) ?? '');
      },
      showHelp: () => showHelp(session),
    };
  }, [session, mode, status, spare, title, session.gentle, language.value]);
}
