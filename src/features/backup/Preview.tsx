import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatDate } from '../../platform/dates.ts';
import { formatNumber } from '../../platform/messages.ts';
import type { Match } from '../../data/backup/merge-players.ts';
import type { Backup } from '../../data/backup/restore.ts';
import type { Player } from '../../data/players.ts';
import { uiText as ui, shellText as shell, backupText as t } from '../../platform/texts.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Select } from '../../ui/controls/fields.tsx';
import { Dialog } from '../../ui/overlays/Dialog.tsx';
import { openDialog } from '../../ui/overlays/overlays.tsx';
import { distinctName, pictureOf } from '../../play/player-name.ts';
import { proposeMatches } from './all-records.ts';
import './backup.css';

function contentsOf({ entries, large, records }: Backup): [label: string, count: number][] {
  const inStore = (name: string): unknown[] =>
    entries.flatMap(([store, , record]) => (store === name ? [record] : []));
  const playing = inStore('slots').filter((slot) => (slot as { inProgress?: boolean })?.inProgress);
  const sets = new Set(records.flatMap(({ key }) => (key[0] === 'sets' ? [key[1]] : [])));
  const photos = large.filter(
    ([store, key]) => store === 'photos' || (key as string[])[0] === 'set-photos',
  );
  return [
    [t('games'), playing.length],
    [t('results'), inStore('results').length],
    [t('sets'), sets.size],
    [t('photos'), photos.length],
  ];
}

interface ArrivalProps {
  readonly match: Match;
  readonly name: string;
  readonly here: readonly Player[];
  readonly onChange: (joins: Player | undefined) => void;
}

function Arrival({ match, name, here, onChange }: ArrivalProps): JSX.Element {
  const { arriving, joins, basis } = match;
  const joining = here.map((one) => ({
    value: one.id,
    label: t('joins', { name: distinctName(one) }),
  }));
  return (
    <li>
      <img src={pictureOf(arriving)} alt="" />
      <bdi>{name}</bdi>
      {basis === 'choice' ? (
        <Select
          label={t('whoIs', { name })}
          hideLabel
          value={joins?.id ?? ''}
          options={[{ value: '', label: t('newPlayer') }, ...joining]}
          onChange={(id) => onChange(here.find((one) => one.id === id))}
        />
      ) : (
        <span class="quiet">
          {joining.find(({ value }) => value === joins?.id)?.label ?? t('newPlayer')}
        </span>
      )}
    </li>
  );
}

interface PreviewProps {
  readonly backup: Backup;
  readonly matches: readonly Match[];
  readonly here: readonly Player[];
  readonly close: (matches?: readonly Match[]) => void;
}

function Preview({ backup, here, close, ...proposed }: PreviewProps): JSX.Element {
  const [matches, setMatches] = useState(proposed.matches);
  const date = formatDate(new Date(backup.createdAt), { dateStyle: 'long' });
  return (
    <Dialog
      title={t('preview', { date })}
      onClose={() => close()}
      actions={
        <>
          <Button onClick={() => close()}>{ui('cancel')}</Button>
          <Button kind="primary" onClick={() => close(matches)}>
            {t('restore')}
          </Button>
        </>
      }
    >
      <ul class="backup-players" aria-label={t('players')}>
        {matches.map((match, index) => (
          <Arrival
            key={match.arriving.id}
            match={match}
            name={match.arriving.name || shell('player', { number: index + 1 })}
            here={here}
            onChange={(joins) => setMatches(matches.with(index, { ...match, joins }))}
          />
        ))}
      </ul>
      <table class="backup-contents">
        <tbody>
          {contentsOf(backup).map(([label, count]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>{formatNumber(count)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="quiet">{t('previewNote')}</p>
    </Dialog>
  );
}

/** Shows what a backup holds. Gives who joins whom, if it is to be restored. */
export async function confirmRestoring(backup: Backup): Promise<readonly Match[] | undefined> {
  const proposed = await proposeMatches(backup.players);
  return openDialog((close) => <Preview backup={backup} {...proposed} close={close} />);
}
