import target from 'icon:target';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { excerpt } from '../../engine/result.ts';
import type { GameModule } from '../../games/contract.ts';
import { navigate, type RouteProps } from '../../platform/navigation.ts';
import { player } from '../../data/players.ts';
import { shellText as shell, practiceText as t } from '../../platform/texts.ts';
import { ProgressBar } from '../../ui/controls/fields.tsx';
import { Icon } from '../../ui/controls/Icon.tsx';
import { Buttons } from '../../ui/controls/Button.tsx';
import { Page } from '../../ui/frame/Page.tsx';
import { LoadFailed, useAwaited } from '../../ui/loading.tsx';
import { today } from '../../play/daily/dailies.ts';
import { gameCalled, nameOf } from '../../play/games.ts';
import { useAccent } from '../../play/page/accent.ts';
import { ProblemPage } from '../../ui/frame/ProblemPage.tsx';
import { ExerciseScreen } from './Exercise.tsx';
import './Practice.css';
import { openRound, readUnsolved } from './round.ts';
import { isToAsk } from './schedule.ts';

/** `#/practice/GAME` asks the puzzles that are due, and `#/practice/GAME/ID` those of one review. */
export function PracticePage({ rest }: RouteProps): JSX.Element {
  const [game = '', reviewId] = rest.split('/');
  const module = gameCalled(game);
  const [rounds, setRounds] = useState(0);
  if (!module?.hasPractice) {
    const address = excerpt(location.hash);
    return <ProblemPage title={shell('notFound')} text={shell('noSuchPage', { address })} />;
  }
  return (
    <Practice
      key={`${rest}/${player.value.id}/${rounds}`}
      module={module}
      reviewId={rounds === 0 ? reviewId : undefined}
      onMore={() => setRounds(rounds + 1)}
    />
  );
}

interface PracticeProps {
  readonly module: GameModule;
  readonly reviewId: string | undefined;
  readonly onMore: () => void;
}

function Practice({ module, reviewId, onMore }: PracticeProps): JSX.Element {
  const [fraction, setFraction] = useState<number>();
  const [outcomes, setOutcomes] = useState<readonly boolean[]>([]);
  const leaving = useMemo(() => new AbortController(), []);
  useLayoutEffect(() => () => leaving.abort(), []);
  useAccent(module.accent);
  const opened = useAwaited(() => openRound(module, reviewId, leaving.signal, setFraction), []);
  const round = opened && 'value' in opened ? opened.value : undefined;
  const title = t('title', { game: nameOf(module.id) });
  const exercise = round?.exercises[outcomes.length];
  if (round && exercise) {
    return (
      <ExerciseScreen
        key={exercise.id}
        {...{ title, round, exercise, outcomes }}
        onNext={(found) => setOutcomes([...outcomes, found])}
      />
    );
  }
  return (
    <Page title={title}>
      {round && <Summary game={module.id} outcomes={outcomes} onMore={onMore} />}
      {opened && !round && <LoadFailed />}
      {!opened && fraction !== undefined && (
        <div class="panel stack">
          <p role="status">{t('looking')}</p>
          <ProgressBar label={t('looking')} fraction={fraction} />
        </div>
      )}
    </Page>
  );
}

interface SummaryProps {
  readonly game: string;
  readonly outcomes: readonly boolean[];
  readonly onMore: () => void;
}

/** The end of a round, or what stands in for one that is empty. */
function Summary({ game, outcomes, onMore }: SummaryProps): JSX.Element | null {
  const read = useAwaited(() => readUnsolved(game), []);
  if (!read) return null;
  const unsolved = 'value' in read ? read.value : [];
  const waiting = unsolved.filter((exercise) => !isToAsk(exercise, today.value)).length;
  const [found, total] = [outcomes.filter(Boolean).length, outcomes.length];
  const hasMore = total > 0 && unsolved.length > waiting;
  const commands = [
    hasMore && { label: t('more'), primary: true, run: onMore },
    { label: t('play', { game: nameOf(game) }), primary: !hasMore, run: () => navigate(game) },
  ];
  return (
    <section class="panel stack practice-summary">
      <Icon path={target} />
      <h2>{total > 0 ? t('done', { found, total }) : t('empty')}</h2>
      {total === 0 && <p>{t('emptyText')}</p>}
      {waiting > 0 && <p class="quiet">{t('tomorrow', { count: waiting })}</p>}
      <div class="row">
        <Buttons commands={commands} />
      </div>
    </section>
  );
}
