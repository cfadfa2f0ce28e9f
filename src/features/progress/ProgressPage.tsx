import download from 'icon:download-simple';
import printer from 'icon:printer';
import type { JSX } from 'preact';
import { formatDate } from '../../platform/dates.ts';
import { gentle } from '../../data/preferences.ts';
import { player } from '../../data/players.ts';
import { progressText as t } from '../../platform/texts.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { LoadFailed, useAwaited } from '../../ui/loading.tsx';
import { Page } from '../../ui/frame/Page.tsx';
import { GAMES } from '../../play/games.ts';
import { pictureOf, playerName } from '../players/name.ts';
import { PlayerButton } from '../players/PlayerButton.tsx';
import { exportHistory } from './export.ts';
import { ProgressCard, Unplayed } from './ProgressCard.tsx';
import { GentleReport } from './GentleReport.tsx';
import { History } from './History.tsx';
import { readMissed, type Missed } from './missed.ts';
import { MissedWords } from './MissedWords.tsx';
import './ProgressPage.css';
import './print.css';
import { readStanding, type Standing } from './standing.ts';
import { Totals } from './Totals.tsx';
import { trendOf } from './trend.ts';

interface Progress {
  readonly standings: readonly Standing[];
  readonly missed: Missed | undefined;
}

/** The game played most lately comes first. */
async function readProgress(id: string): Promise<Progress> {
  const standings = await Promise.all(GAMES.map((module) => readStanding(id, module)));
  standings.sort((one, other) => (other.latest?.endedAt ?? 0) - (one.latest?.endedAt ?? 0));
  return { standings, missed: await readMissed(id, standings) };
}

export function ProgressPage(): JSX.Element {
  const { id } = player.value;
  const looked = useAwaited(() => readProgress(id), [id]);
  return (
    <Page title={t('title')} wide tools={<PlayerButton />}>
      {looked && ('value' in looked ? <Report {...looked.value} /> : <LoadFailed />)}
    </Page>
  );
}

function Report({ standings, missed }: Progress): JSX.Element {
  const played = standings.filter(({ tallies }) => tallies.length > 0);
  const unplayed = standings.filter(({ tallies, module }) => tallies.length === 0 && module.Cover);
  if (gentle.value) {
    return (
      <div class="report stack">
        <Overview standings={played} />
        <GentleReport />
      </div>
    );
  }
  if (played.length === 0) {
    return (
      <div class="report stack">
        <Invitation />
        <Unplayed standings={unplayed} />
      </div>
    );
  }
  const charted = played.some(({ tallies }) => tallies.some(({ weeks }) => trendOf(weeks)));
  return (
    <div class="report stack">
      <Overview standings={played} />
      <div class="report-cards">
        {played.map((standing) => (
          <ProgressCard key={standing.module.id} standing={standing} />
        ))}
        {missed && <MissedWords {...missed} />}
      </div>
      <p class="report-note quiet">{t(charted ? 'averages' : 'chartsToCome')}</p>
      <History standings={played} />
      {unplayed.length > 0 && (
        <section class="stack screen-only">
          <h2 class="report-more">{t('notPlayed')}</h2>
          <Unplayed standings={unplayed} />
        </section>
      )}
    </div>
  );
}

function Overview({ standings }: Pick<Progress, 'standings'>): JSX.Element {
  const name = playerName(player.value);
  const today = formatDate(new Date(), { dateStyle: 'long' });
  return (
    <section class="report-head" aria-label={name}>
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
      <Totals tallies={standings.flatMap(({ tallies }) => tallies)} />
      <div class="report-tools screen-only">
        <Button icon={download} onClick={() => void exportHistory(player.value, standings)}>
          {t('export')}
        </Button>
        <Button icon={printer} onClick={() => print()}>
          {t('print')}
        </Button>
      </div>
    </section>
  );
}

function Invitation(): JSX.Element {
  return (
    <div class="report-head">
      <img src={pictureOf(player.value)} alt="" />
      <div class="report-name">
        <h2>{t('empty')}</h2>
        <p class="quiet">{t('emptyText')}</p>
      </div>
    </div>
  );
}
