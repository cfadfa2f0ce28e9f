import device from 'icon:devices';
import unlinkIcon from 'icon:link-break';
import pencil from 'icon:pencil-simple';
import type { JSX } from 'preact';
import { players } from '../../data/players.ts';
import { formatDate } from '../../platform/dates.ts';
import { linkText as t, playersText } from '../../platform/texts.ts';
import { links, removeDevice, renameDevice } from '../../relay/link/links.ts';
import { Button, IconButton } from '../../ui/controls/Button.tsx';
import { Form } from '../../ui/controls/fields.tsx';
import { Icon } from '../../ui/controls/Icon.tsx';
import { Warning } from '../../ui/controls/Warning.tsx';
import { ask, showDialog } from '../../ui/overlays/Dialog.tsx';
import '../things/Thing.css';
import { offerUnlinking } from './choosing.tsx';
import { isChangingKey, needsNewSheet } from './linking.ts';
import { useDeviceName } from './NameField.tsx';
import { namesOf } from './notes.tsx';
import { deviceRows, type DeviceRow } from './standing.ts';
import { StandingLine } from './StandingLine.tsx';

function Renaming({ onSave }: { readonly onSave: (name: string) => void }): JSX.Element {
  const [name, field] = useDeviceName();
  return (
    <Form onSubmit={() => onSave(name)}>
      {field}
      <Button kind="primary" type="submit">
        {playersText('save')}
      </Button>
    </Form>
  );
}

async function offerRenaming(): Promise<void> {
  const name = await showDialog<string>(t('rename'), (close) => <Renaming onSave={close} />);
  if (name) for (const link of links.peek()) renameDevice(link, name);
}

async function offerRemoving({ id, name }: DeviceRow): Promise<void> {
  const question = { title: t('remove.title', { name }), text: t('remove.text'), yes: t('remove') };
  if (!(await ask({ ...question, danger: true }))) return;
  // The links may have changed while the question was open.
  const row = deviceRows(links.peek()).find((one) => one.id === id);
  for (const link of row?.links ?? []) removeDevice(link, id);
}

function stateOf({ isOwn, isBeingRemoved, upToDate }: DeviceRow): string {
  if (isOwn) return t('device.own');
  if (isBeingRemoved) return t('device.removing');
  if (typeof upToDate !== 'number') return t(upToDate ? 'device.now' : 'device.never');
  const date = formatDate(new Date(upToDate), { dateStyle: 'medium', timeStyle: 'short' });
  return t('device.last', { date });
}

function Device({ row }: { readonly row: DeviceRow }): JSX.Element {
  const { name, isOwn, isBeingRemoved } = row;
  const names = players.value.length > 1 && namesOf(row.links.map(({ player }) => player.value));
  return (
    <li>
      <span class="thing-picture">
        <Icon path={device} />
      </span>
      <span class="thing-words">
        <bdi>{name}</bdi>
        <small class="quiet">{stateOf(row)}</small>
        {names && <small class="quiet">{t('for', { names })}</small>}
      </span>
      <span class="thing-end">
        {isOwn && (
          <>
            <IconButton icon={pencil} label={t('rename')} onClick={() => void offerRenaming()} />
            <IconButton
              icon={unlinkIcon}
              label={t('unlink')}
              disabled={row.links.some(isChangingKey)}
              onClick={() => void offerUnlinking()}
            />
          </>
        )}
        {!isOwn && !isBeingRemoved && (
          <Button aria-label={t('remove.named', { name })} onClick={() => void offerRemoving(row)}>
            {t('remove')}
          </Button>
        )}
      </span>
    </li>
  );
}

/** Every device that shares a player with this one. */
export function DeviceList(): JSX.Element {
  const all = links.value;
  const outdated = namesOf(all.filter(needsNewSheet).map(({ player }) => player.value));
  return (
    <>
      <StandingLine links={all} />
      <ul class="things" aria-label={t('title')}>
        {deviceRows(all).map((row) => (
          <Device key={row.id} row={row} />
        ))}
      </ul>
      {outdated && <Warning text={t('sheet.needed', { names: outdated })} />}
    </>
  );
}
