import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatDate } from '../../platform/dates.ts';
import { formatNumber } from '../../platform/messages.ts';
import type { Match, Proposal } from '../../data/backup/matches.ts';
import type { Backup, Choices } from '../../data/backup/restore.ts';
import { gameHeads } from '../../data/games.ts';
import { isLive } from '../../data/stored-record.ts';
import type { Player } from '../../data/players.ts';
import { uiText as ui, shellText as shell, backupText as t } from '../../platform/texts.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Select, Switch } from '../../ui/controls/fields.tsx';
import { Dialog } from '../../ui/overlays/Dialog.tsx';
import { openDialog } from '../../ui/overlays/overlays.tsx';
import { distinctName, pictureOf } from '../../play/player-name.ts';
import { propose } from './all-records.ts';
import './backup.css';

function contentsOf({ records }: Backup): [label: string, count: number][] {
  const count = (store: string): number =>
    records.filter((record) => record.key[0] === store && isLive(record)).length;
  const playing = gameHeads
    .valuesOf(records)
    .filter(({ slot, length, endedAt }) => slot && length > 0 && endedAt === undefined);
  return [
    [t('games'), playing.length],
    [t('results'), count('results')],
    [t('sets'), count('sets')],
    [t('photos'), count('set-photos')],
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

interface PreviewProps extends Proposal {
  readonly backup: Backup;
  readonly close: (choices?: Choices) => void;
}

function Preview({ backup, here, contested, close, ...proposed }: PreviewProps): JSX.Element {
  const [matches, setMatches] = useState(proposed.matches);
  const [isKept, setKept] = useState(true);
  const keeps = isKept ? contested.map(({ key }) => key) : [];
  const date = formatDate(new Date(backup.createdAt), { dateStyle: 'long' });
  return (
    <Dialog
      title={t('preview', { date })}
      onClose={() => close()}
      actions={
        <>
          <Button onClick={() => close()}>{ui('cancel')}</Button>
          <Button kind="primary" onClick={() => close({ matches, keeps })}>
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
      {contested.length > 0 && (
        <Switch
          label={t('keepDeleted', { names: contested.map(({ name }) => name || '?').join(', ') })}
          value={isKept}
          onChange={setKept}
        />
      )}
      <p class="quiet">{t('previewNote')}</p>
    </Dialog>
  );
}

/** Shows what a backup holds. Gives what was settled, if it is to be restored. */
export async function confirmRestoring(backup: Backup): Promise<Choices | undefined> {
  const proposed = await propose(backup.records);
  return openDialog((close) => <Preview backup={backup} {...proposed} close={close} />);
}
