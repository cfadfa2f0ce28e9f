import download from 'icon:download-simple';
import printer from 'icon:printer';
import type { JSX } from 'preact';
import { formatDate } from '../../platform/dates.ts';
import { gentle } from '../../data/preferences.ts';
import { player } from '../../data/players.ts';
import { resultChanges } from '../../data/results.ts';
import { progressText as t } from '../../platform/texts.ts';
import { LoadFailed, useRecords } from '../../ui/loading.tsx';
import { Page } from '../../ui/frame/Page.tsx';
import { Buttons } from '../../ui/controls/Button.tsx';
import { GAMES } from '../../play/games.ts';
import { pictureOf, playerName } from '../../play/player-name.ts';
import { solvedLevels } from '../journey/records.ts';
import { PlayerButton } from '../players/PlayerButton.tsx';
import { exportHistory } from './export.ts';
import { ProgressCard, Unplayed } from './ProgressCard.tsx';
import { GentleReport } from './GentleReport.tsx';
import { History } from './History.tsx';
import { readMissed, type Missed } from './missed.ts';
import { MissedWords } from './MissedWords.tsx';
import './ProgressPage.css';
import './print.css';
import { readGameProgress, type PerGame } from './game-progress.ts';
import { Totals } from './Totals.tsx';
import { trendOf } from './trend.ts';

interface Progress extends PerGame {
  readonly missed: Missed | undefined;
}

/** The game played most lately comes first. */
async function readProgress(id: string): Promise<Progress> {
  const perGame = await Promise.all(GAMES.map((module) => readGameProgress(id, module)));
  perGame.sort((one, other) => (other.latest?.endedAt ?? 0) - (one.latest?.endedAt ?? 0));
  return { perGame, missed: await readMissed(id, perGame) };
}

export function ProgressPage(): JSX.Element {
  const { id } = player.value;
  const read = (): Promise<Progress | 'failed'> => readProgress(id).catch(() => 'failed' as const);
  const looked = useRecords([resultChanges, solvedLevels], read, [id]);
  return (
    <Page title={t('title')} wide tools={<PlayerButton />}>
      {looked && (looked === 'failed' ? <LoadFailed /> : <Report {...looked} />)}
    </Page>
  );
}

function Report({ perGame, missed }: Progress): JSX.Element {
  const played = perGame.filter(({ tallies }) => tallies.length > 0);
  const unplayed = perGame.filter(({ tallies, module }) => tallies.length === 0 && module.Cover);
  if (gentle.value) {
    return (
      <div class="report printable stack">
        <Overview perGame={played} />
        <GentleReport />
      </div>
    );
  }
  if (played.length === 0) {
    return (
      <div class="report printable stack">
        <Invitation />
        <Unplayed perGame={unplayed} />
      </div>
    );
  }
  const charted = played.some(({ tallies }) => tallies.some(({ weeks }) => trendOf(weeks)));
  return (
    <div class="report printable stack">
      <Overview perGame={played} />
      <div class="report-cards columns">
        {played.map((progress) => (
          <ProgressCard key={progress.module.id} progress={progress} />
        ))}
        {missed && <MissedWords {...missed} />}
      </div>
      <p class="report-note small-print">{t(charted ? 'averages' : 'chartsToCome')}</p>
      <History perGame={played} />
      {unplayed.length > 0 && (
        <section class="stack screen-only">
          <h2 class="report-more">{t('notPlayed')}</h2>
          <Unplayed perGame={unplayed} />
        </section>
      )}
    </div>
  );
}

function Overview({ perGame }: PerGame): JSX.Element {
  const name = playerName(player.value);
  const today = formatDate(new Date(), { dateStyle: 'long' });
  const commands = [
    { label: t('export'), icon: download, run: () => exportHistory(player.value, perGame) },
    { label: t('print'), icon: printer, run: () => print() },
  ];
  return (
    <section class="report-head row" aria-label={name}>
      <img src={pictureOf(player.value)} alt="" />
      <div class="report-name">
        <h2>
          <bdi>{name}</bdi>
        </h2>
        <p class="quiet">
          <span class="print-only">{t('printed')} · </span>
          {today}
        </p>
      </div>
      <Totals tallies={perGame.flatMap(({ tallies }) => tallies)} />
      <div class="report-tools row filled screen-only">
        <Buttons commands={commands} />
      </div>
    </section>
  );
}

function Invitation(): JSX.Element {
  return (
    <div class="report-head row">
      <img src={pictureOf(player.value)} alt="" />
      <div class="report-name">
        <h2>{t('empty')}</h2>
        <p class="quiet">{t('emptyText')}</p>
      </div>
    </div>
  );
}
