import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatDate } from '../../platform/dates.ts';
import { formatNumber } from '../../platform/messages.ts';
import type { Contested, Match, Proposal } from '../../data/backup/matches.ts';
import type { Backup, Choices } from '../../data/backup/restore.ts';
import { gameHeads } from '../../data/games.ts';
import { isInProgress } from '../../data/slot-games.ts';
import { isLive } from '../../data/stored-record.ts';
import { playerRecords, type Player } from '../../data/players.ts';
import {
  binText as bin,
  uiText as ui,
  shellText as shell,
  backupText as t,
} from '../../platform/texts.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Select, Switch } from '../../ui/controls/fields.tsx';
import { Dialog } from '../../ui/overlays/Dialog.tsx';
import { openDialog } from '../../ui/overlays/overlays.tsx';
import { distinctName, pictureOf } from '../../play/player-name.ts';
import { Thing } from '../things/Thing.tsx';
import { propose } from './all-records.ts';
import './backup.css';

/** More than these wait behind a button, so that the rest of the preview stays in sight. */
const CONTESTED_SHOWN = 3;

/** A deleted player's things are in the file too, but nobody will see them. */
function contentsOf(backup: Backup): [label: string, count: number][] {
  const owners = new Set(playerRecords.valuesOf(backup.records).map(({ id }) => id));
  const records = backup.records.filter(({ key }) => owners.has(key[1]));
  // One record may come in several copies, as a photo of format 2 does.
  const count = (store: string): number =>
    new Set(records.flatMap((one) => (one.key[0] === store && isLive(one) ? String(one.key) : [])))
      .size;
  const playing = gameHeads.valuesOf(records).filter((head) => head.slot && isInProgress(head));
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
  /** They have been deleted on this device. */
  readonly isBack: boolean;
  readonly here: readonly Player[];
  readonly onChange: (joins: Player | undefined) => void;
}

function Arrival({ match, name, isBack, here, onChange }: ArrivalProps): JSX.Element {
  const { arriving, joins, basis } = match;
  const apart = t(isBack ? 'deleted.returns' : 'newPlayer');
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
          options={[{ value: '', label: apart }, ...joining]}
          onChange={(id) => onChange(here.find((one) => one.id === id))}
        />
      ) : (
        <span class="quiet">
          {joining.find(({ value }) => value === joins?.id)?.label ?? apart}
        </span>
      )}
    </li>
  );
}

interface ArrivalsProps {
  readonly matches: readonly Match[];
  readonly here: readonly Player[];
  readonly isBack?: (match: Match) => boolean;
  readonly isShown?: (match: Match) => boolean;
  readonly onChange: (matches: Match[]) => void;
}

/** The players who come from a backup or a linked device, and whom each of them joins. */
export function Arrivals(props: ArrivalsProps): JSX.Element {
  const { matches, here, isBack, isShown = Boolean, onChange } = props;
  return (
    <ul class="backup-players" aria-label={t('players')}>
      {matches.filter(isShown).map((match, index) => (
        <Arrival
          key={match.arriving.id}
          match={match}
          name={match.arriving.name || shell('player', { number: index + 1 })}
          isBack={isBack?.(match) ?? false}
          here={here}
          onChange={(joins) => onChange(matches.with(matches.indexOf(match), { ...match, joins }))}
        />
      ))}
    </ul>
  );
}

interface DeletedProps {
  readonly things: readonly Contested[];
  readonly isKept: boolean;
  readonly onChange: (isKept: boolean) => void;
}

/** What only one side has deleted, and what the switch would do to each. */
function Deleted({ things, isKept, onChange }: DeletedProps): JSX.Element {
  const rows = things.map((thing) => {
    const kept = thing.otherwise === 'absent' ? 'returns' : 'stays';
    const fate = isKept ? kept : thing.otherwise;
    return (
      <Thing key={String(thing.key)} thing={thing}>
        <small class={`thing-end backup-${fate}`}>{t(`deleted.${fate}`)}</small>
      </Thing>
    );
  });
  const more = rows.splice(CONTESTED_SHOWN);
  return (
    <div class="backup-deleted">
      <Switch
        label={t('keepDeleted')}
        note={t('keepDeletedNote')}
        value={isKept}
        onChange={onChange}
      />
      <ul class="things">{rows}</ul>
      {more.length > 0 && (
        <details>
          <summary>{bin('more', { count: more.length })}</summary>
          <ul class="things">{more}</ul>
        </details>
      )}
    </div>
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
  const isBack = ({ arriving }: Match): boolean =>
    contested.some(({ key }) => key[0] === 'players' && key[1] === arriving.id);
  // A player who stays deleted must join nobody, since a join would bring them back.
  const arrivals = matches.filter((match) => isKept || !isBack(match));
  const date = formatDate(new Date(backup.createdAt), { dateStyle: 'long' });
  return (
    <Dialog
      title={t('preview', { date })}
      onClose={() => close()}
      actions={
        <>
          <Button onClick={() => close()}>{ui('cancel')}</Button>
          <Button kind="primary" onClick={() => close({ matches: arrivals, keeps })}>
            {t('restore')}
          </Button>
        </>
      }
    >
      <Arrivals
        matches={matches}
        here={here}
        isBack={isBack}
        isShown={(match) => arrivals.includes(match)}
        onChange={setMatches}
      />
      {contested.length > 0 && <Deleted things={contested} isKept={isKept} onChange={setKept} />}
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

/** Shows what a backup holds. Gives what was settled, if it is to be restored. */
export async function confirmRestoring(backup: Backup): Promise<Choices | undefined> {
  const proposed = await propose(backup.records);
  return openDialog((close) => <Preview backup={backup} {...proposed} close={close} />);
}
