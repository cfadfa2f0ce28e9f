import retryIcon from 'icon:arrow-counter-clockwise';
import targetIcon from 'icon:target';
import closeIcon from 'icon:x';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { SAVE_FORMAT } from '../../engine/save.ts';
import type { Report, Step } from '../../games/review.ts';
import { formatNumber, language } from '../../platform/messages.ts';
import { navigate, type RouteProps } from '../../platform/navigation.ts';
import { player } from '../../data/players.ts';
import { reviewText as t, shellText } from '../../platform/texts.ts';
import { Button, IconButton } from '../../ui/controls/Button.tsx';
import { Chart } from '../../ui/charts/Chart.tsx';
import { TopBar } from '../../ui/frame/Page.tsx';
import { LoadFailed, useAwaited, useRecords } from '../../ui/loading.tsx';
import { announce } from '../../ui/overlays/say.ts';
import { nameOf } from '../../play/games.ts';
import { offerSave } from '../../play/page/incoming.ts';
import { reviews } from './records.ts';
import { ProblemPage } from '../../ui/frame/ProblemPage.tsx';
import { AnalysisProgress, useAnalysis } from './analysis.tsx';
import { openFinishedGame, type FinishedGame } from './finished-game.ts';
import { Moments } from './Moments.tsx';
import type { Mover } from './movers.ts';
import './Review.css';
import { Transport } from './Transport.tsx';
import { usePlayback, type Playback } from './usePlayback.ts';

function tryAgain({ game }: FinishedGame, { retry }: Step): void {
  const { rules, setup } = game;
  const moves = game.moves.slice(0, retry);
  offerSave({ format: SAVE_FORMAT, game: rules.id, setup, moves, meta: { helped: true } });
}

/** Back to the game or the history that led here, unless the visit began at this address. */
function leave({ game }: FinishedGame): void {
  const [arrival] = performance.getEntriesByType('navigation');
  if (arrival?.name === location.href) navigate(game.rules.id);
  else history.back();
}

function remarkOn({ step, last }: Playback, report?: Report, mover?: Mover): string {
  if (mover && step > 0) {
    const name = mover.name || shellText('player', { number: mover.seat + 1 });
    return t('movedBy', { who: mover.who, name });
  }
  const remark = mover ? undefined : report?.remarkAt(step);
  return remark ?? (step === last ? t('end') : step === 0 ? t('invitation') : '');
}

/** A game's own verdict takes every move for the player's. */
function verdictOn({ game, others }: FinishedGame, report: Report): string {
  if (others.size === 0) return report.verdict;
  return t(others.size < game.moves.length ? 'someOwnMoves' : 'noOwnMoves');
}

/** `#/review/ID`, where ID is a game's id, which is also its result's. */
export function ReviewPage({ rest }: RouteProps): JSX.Element | null {
  const opened = useAwaited(() => openFinishedGame(rest), [rest]);
  if (!opened) return null;
  if ('error' in opened) return <LoadFailed />;
  if (!opened.value) return <ProblemPage title={t('review')} text={t('missing')} />;
  return <Review key={rest} finished={opened.value} />;
}

/** Offered once the analysis has found puzzles in this player's game. */
function PracticeButton({ id, module }: FinishedGame): JSX.Element | null {
  const review = useRecords([reviews], () => reviews.get(player.peek().id, module.id, id), [id]);
  if (!review?.puzzles.length) return null;
  return (
    <Button icon={targetIcon} onClick={() => navigate(`practice/${module.id}/${id}`)}>
      {t('practise')}
    </Button>
  );
}

function Review({ finished }: { readonly finished: FinishedGame }): JSX.Element {
  const { game, reviewer, steps } = finished;
  const { unit } = reviewer;
  const analysis = useAnalysis(finished);
  const findings = analysis.stage.is === 'done' ? analysis.stage.findings : undefined;
  const report = useMemo(
    () => (findings === undefined ? undefined : reviewer.report(findings, game)),
    [findings, language.value],
  );
  const moments = report?.moments ?? [];
  const playback = usePlayback(steps.length - 1, moments);
  const { step, last, goTo } = playback;
  const here = steps[step] as Step;
  const view = useMemo(() => game.viewAfter(here.shown), [here]);
  const events = useMemo(() => (playback.advanced ? game.eventsAt(here.shown - 1) : []), [here]);
  const place = step === 0 ? t('start') : t('step', { unit, step, last });
  const remark = remarkOn(playback, report, finished.others.get(here.retry));
  const verdict = report && verdictOn(finished, report);
  const isMoment = moments.includes(step);

  useLayoutEffect(() => {
    if (isMoment || !playback.playing) announce(`${place}. ${remark}`);
  }, [step]);
  useLayoutEffect(() => void (verdict && announce(verdict)), [report]);

  function showMoment(at: number): void {
    goTo(at);
    scrollTo(0, 0);
  }

  return (
    <div class="review" style={{ '--accent': finished.module.accent }}>
      <TopBar
        title={t('title', { game: nameOf(game.rules.id) })}
        tools={<IconButton icon={closeIcon} label={t('leave')} onClick={() => leave(finished)} />}
      />
      <main class="review-body">
        <div class="review-stage">
          <p class="review-verdict">{verdict}</p>
          <div class="review-board stage">
            <reviewer.Board {...{ game, step, view, events, findings }} shown={here.shown} />
          </div>
          <section class={`review-remark ${isMoment ? 'review-key' : ''}`} aria-label={place}>
            <h2 class="spread quiet">
              {place}
              {isMoment && <span>{t('moment')}</span>}
            </h2>
            <p>{remark}</p>
          </section>
          <div class="review-timeline panel">
            {report ? (
              <Chart
                {...report.chart}
                across={t('unit', { unit })}
                labelOf={formatNumber}
                marks={moments.map((index) => ({ index, label: t('moment') }))}
                current={step}
                onPick={goTo}
              />
            ) : (
              <AnalysisProgress {...analysis} />
            )}
            <Transport playback={playback} moments={moments} place={place} />
          </div>
          <div class="review-actions filled">
            <Button
              icon={retryIcon}
              disabled={here.retry === game.moves.length && game.status !== 'playing'}
              onClick={() => tryAgain(finished, here)}
            >
              {t('retry')}
            </Button>
            <PracticeButton {...finished} />
          </div>
        </div>
        <div class="review-notes stack">
          {report?.habit && (
            <div class="panel">
              <Chart {...report.habit} />
            </div>
          )}
          {report && moments.length > 0 && (
            <Moments report={report} step={step} onPick={showMoment} />
          )}
        </div>
      </main>
    </div>
  );
}
