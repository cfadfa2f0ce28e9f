import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { fingerprint } from '../../engine/hash.ts';
import { parseSaveLink } from '../../engine/link.ts';
import { ok, type Result } from '../../engine/result.ts';
import { compareScores } from '../../engine/score.ts';
import type { GameModule } from '../../games/contract.ts';
import { explain } from '../../platform/messages.ts';
import { navigate, type RouteProps } from '../../platform/navigation.ts';
import { player } from '../../data/players.ts';
import { challengeText as t, shellText } from '../../platform/texts.ts';
import { Page } from '../../ui/frame/Page.tsx';
import { LoadFailed, useAwaited } from '../../ui/loading.tsx';
import { nameOf } from '../../play/games.ts';
import { pins, replacePins } from '../../play/pins/records.ts';
import type { Mode, Session } from '../../play/modes/mode.ts';
import { useAccent } from '../../play/page/accent.ts';
import { moduleOf } from '../../play/page/incoming.ts';
import { NotGentle } from '../../play/gentle/NotGentle.tsx';
import { PlayPage } from '../../play/page/PlayPage.tsx';
import { finalScore, type NamedScore } from '../../play/page/score.ts';
import { ScoreTable } from '../../play/page/ScoreTable.tsx';
import { knownDeal, markIfPlayedElsewhere } from '../../play/page/seen-deals.ts';
import { challengeRoute } from '../../play/page/share.ts';
import { ProblemPage } from '../../ui/frame/ProblemPage.tsx';
import { parseChallenge, type Challenge } from './challenge.ts';

interface Opened extends Challenge {
  readonly module: GameModule;
  readonly route: string;
}

async function readChallenge(code: string): Promise<Result<Opened>> {
  const save = parseSaveLink(code);
  if (!save.ok) return save;
  const module = moduleOf(save.value);
  if (!module.ok) return module;
  const challenge = parseChallenge(save.value, (await module.value.load()).rules);
  if (!challenge.ok) return challenge;
  return ok({ ...challenge.value, module: module.value, route: `challenge/${code}` });
}

function Comparison(props: { session: Session; rival: NamedScore }): JSX.Element | null {
  const { session, rival } = props;
  const mine = finalScore(session);
  if (!mine) return null;
  const name = rival.name || t('friend');
  const order = compareScores(mine, rival);
  const verdict = order === 0 ? 'level' : order < 0 ? 'ahead' : 'behind';
  return (
    <>
      <p>{t(`verdict.${verdict}`, { name })}</p>
      <ScoreTable
        game={session.definition.rules.id}
        scores={[
          { ...mine, name: t('you') },
          { ...rival, name },
        ]}
      />
    </>
  );
}

/** The latest challenge to be begun waits on the home page until it is over. */
function usePinned(session: Session, route: string, title: string): void {
  const { status, moveCount = 0 } = session.game.value ?? {};
  const isBegun = moveCount > 0;
  useLayoutEffect(() => {
    if (!isBegun) return;
    const { id } = player.peek();
    if (status !== 'playing') return pins.delete(id, route);
    replacePins({ player: id, route, kind: 'challenge', title }, () => true);
  }, [isBegun, status, route]);
}

function challengeMode({ deal, rival, route }: Opened): Mode {
  const { game } = deal;
  const title = t('title', { game: nameOf(game) });
  const Banner = ({ session }: { session: Session }): JSX.Element | null => {
    usePinned(session, route, title);
    return session.game.value?.status === 'playing' ? (
      <p class="frame-banner">{t('invitation', { name: rival.name || t('friend') })}</p>
    ) : null;
  };
  return {
    // Named for the deal, so that two friends' links to it meet the same attempt.
    slot: `challenge/${fingerprint(deal.setup)}`,
    title,
    offers: ['hint'],
    attempts: 'one',
    async deal({ repeatIsHelp = false }) {
      const helped = repeatIsHelp && (await knownDeal(deal)) === 'played';
      return ok({ ...deal, meta: { helped } });
    },
    onOpen: async (session) => session.definition.repeatIsHelp && markIfPlayedElsewhere(session),
    next: () => ({ label: t('playOwn', { game: nameOf(game) }), run: () => navigate(game) }),
    shareLabel: t('sendBack'),
    shareRoute: (session) => challengeRoute(session, rival),
    Banner,
    Ending: ({ session }) => <Comparison session={session} rival={rival} />,
  };
}

/** A challenge that has come back holds both results. Anyone may open it, so both go by name. */
function Answered({ module, rival, answers }: Opened & { answers: NamedScore }): JSX.Element {
  const scores = [answers, rival].map((score, index) => ({
    ...score,
    name: score.name || shellText('player', { number: index + 1 }),
  }));
  const { name = '' } = scores.toSorted(compareScores)[0] ?? {};
  const game = nameOf(module.id);
  useAccent(module.accent);
  return (
    <Page title={t('title', { game })}>
      <div class="panel stack">
        <p>{t(compareScores(answers, rival) ? 'verdict.behind' : 'verdict.level', { name })}</p>
        <ScoreTable game={module.id} scores={scores} />
        <a class="button button-primary" href={`#/${module.id}`}>
          {t('playOwn', { game })}
        </a>
      </div>
    </Page>
  );
}

function Unanswered(challenge: Opened): JSX.Element {
  const mode = useMemo(() => challengeMode(challenge), [challenge.deal]);
  return (
    <NotGentle game={challenge.module.id}>
      <PlayPage module={challenge.module} mode={mode} />
    </NotGentle>
  );
}

/** `#/challenge/CODE`: a friend's deal, then both results side by side. */
export function ChallengePage({ rest }: RouteProps): JSX.Element | null {
  const read = useAwaited(() => readChallenge(rest), [rest]);
  if (!read) return null;
  if (!('value' in read)) return <LoadFailed />;
  if (!read.value.ok)
    return <ProblemPage title={t('cannotOpen')} text={explain(read.value.problem)} />;
  const challenge = read.value.value;
  const { answers } = challenge;
  return answers ? <Answered {...challenge} answers={answers} /> : <Unanswered {...challenge} />;
}
