// What can be done with a whole player: back up, join to another, delete.
import merge from 'icon:arrows-merge';
import download from 'icon:download-simple';
import trash from 'icon:trash';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { setHeads } from '../../content/sets/records.ts';
import { DAYS_KEPT } from '../../data/bin.ts';
import { currentPlayerId } from '../../data/define-record.ts';
import { players, switchPlayer, type Player } from '../../data/players.ts';
import { formatList } from '../../platform/messages.ts';
import { binText as bin, linkText as link } from '../../platform/texts.ts';
import { uiText as ui, playersText as t } from '../../platform/texts.ts';
import { Buttons, CommandButton } from '../../ui/controls/Button.tsx';
import { Choice } from '../../ui/controls/fields.tsx';
import { ask, Dialog, tell } from '../../ui/overlays/Dialog.tsx';
import { openDialog } from '../../ui/overlays/overlays.tsx';
import { say } from '../../ui/overlays/say.ts';
import { saveBackup } from '../backup/actions.ts';
import { deletePlayer, joinPlayers } from '../backup/all-records.ts';
import { isAnyLinked, reachOfDeleting } from '../devices/reach.ts';
import { namesakesOf, pictureOf, playerName } from '../../play/player-name.ts';

const TITLES_NAMED = 5;

/** Names the sets that go from the other players' libraries with this player. */
async function lossToOthers({ id }: Player): Promise<string> {
  const shared = (await setHeads.all(id)).filter((head) => head.shared);
  if (shared.length === 0 || players.peek().length < 2) return '';
  const titles = shared.slice(0, TITLES_NAMED).map(({ title }) => title || bin('unnamed'));
  const count = shared.length - titles.length;
  if (count > 0) titles.push(t('delete.more', { count }));
  return t('delete.shared', { titles: formatList(titles) });
}

/** Asks, then puts a player in Recently deleted with all that is theirs. True if they are gone. */
async function offerDeletion(player: Player): Promise<boolean> {
  const title = t('delete.title', { name: playerName(player) });
  const losses = [await lossToOthers(player), reachOfDeleting([player.id])];
  const text = [t('delete.text', { days: DAYS_KEPT }), ...losses].filter(Boolean).join(' ');
  if (!(await ask({ title, text, yes: t('delete'), danger: true }))) return false;
  const deleted = await deletePlayer(player.id);
  if (!deleted) await tell(t('delete'), t('delete.failed'));
  return deleted;
}

function JoinDialog(props: { player: Player; close: (staying?: Player) => void }): JSX.Element {
  const { player, close } = props;
  const others = players.value.filter(({ id }) => id !== player.id);
  const [chosen, choose] = useState((namesakesOf(player)[0] ?? others[0])?.id);
  const name = playerName(player);
  const options = others.map((other) => ({
    value: other.id,
    label: playerName(other),
    picture: <img src={pictureOf(other)} alt="" />,
  }));
  const join = (): void => close(others.find(({ id }) => id === chosen));
  const actions = (
    <>
      <CommandButton autofocus command={{ label: ui('cancel'), run: () => close() }} />
      <CommandButton command={{ label: t('join.yes'), primary: true, run: join }} />
    </>
  );
  return (
    <Dialog title={t('join.title')} onClose={() => close()} actions={actions}>
      <Choice label={t('join.who', { name })} value={chosen} options={options} onChange={choose} />
      <p class="quiet">{t('join.text')}</p>
      {isAnyLinked([player.id, chosen ?? '']) && <p>{link('coming.joins')}</p>}
    </Dialog>
  );
}

/** Asks whom this player is the same person as, then joins them. True if they are joined. */
export async function offerJoining(player: Player): Promise<boolean> {
  const staying = await openDialog<Player>((close) => <JoinDialog player={player} close={close} />);
  if (!staying) return false;
  const isPlaying = currentPlayerId.peek() === player.id;
  const joined = await joinPlayers(player, staying);
  if (joined && isPlaying) await switchPlayer(staying.id);
  if (joined) say(t('join.done'));
  else await tell(t('join.title'), t('join.failed'));
  return joined;
}

export function ManagePlayer(props: { player: Player; onGone: () => void }): JSX.Element {
  const { player, onGone } = props;
  const leave = async (offer: typeof offerJoining): Promise<unknown> =>
    (await offer(player)) && onGone();
  const commands = [
    { label: t('backUp'), icon: download, run: () => saveBackup(player) },
    players.value.length > 1 && { label: t('join'), icon: merge, run: () => leave(offerJoining) },
    { label: t('delete'), icon: trash, run: () => leave(offerDeletion) },
  ];
  return (
    <div class="player-actions">
      <Buttons kind="quiet" commands={commands} />
    </div>
  );
}
