import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { fingerprint } from '../../engine/hash.ts';
import { parseSaveLink } from '../../engine/link.ts';
import { ok, type Result } from '../../engine/result.ts';
import type { GameModule } from '../../games/contract.ts';
import { explain } from '../../platform/messages.ts';
import { navigate, type RouteProps } from '../../platform/navigation.ts';
import { player } from '../../data/players.ts';
import { readResult } from '../../data/results.ts';
import { readSlots } from '../../data/slots.ts';
import { challengeText as t } from '../../platform/texts.ts';
import { Page } from '../../ui/frame/Page.tsx';
import { LoadFailed, useAwaited } from '../../ui/loading.tsx';
import { nameOf } from '../../play/games.ts';
import { pins, replacePins } from '../../play/pins/records.ts';
import type { Mode, Session } from '../../play/modes/mode.ts';
import { useAccent } from '../../play/page/accent.ts';
import { moduleOf } from '../../play/page/incoming.ts';
import { NotGentle } from '../../play/gentle/NotGentle.tsx';
import { PlayPage } from '../../play/page/PlayPage.tsx';
import { compareScores, scoreOf, type Score } from '../../play/page/score.ts';
import { ScoreTable } from '../../play/page/ScoreTable.tsx';
import { knownDeal, markIfPlayedElsewhere } from '../../play/page/seen-deals.ts';
import { challengeRoute } from '../../play/page/share.ts';
import { ProblemPage } from '../../ui/frame/ProblemPage.tsx';
import { parseChallenge, type Challenge } from './challenge.ts';

/** A result and the link made from it read the game's clock a moment apart. */
const SAME_TIME_MILLIS = 1000;

interface Opened extends Challenge {
  readonly module: GameModule;
  readonly route: string;
  /** The link is one that this player sent back, so its `rival` is they. */
  readonly isOwnAnswer: boolean;
}

/** Named for the deal, so that two friends' links to it meet the same attempt. */
function slotOf({ deal }: Challenge): string {
  return `challenge/${fingerprint(deal.setup)}`;
}

async function wasAnsweredHere(challenge: Challenge): Promise<boolean> {
  const { rival, answers } = challenge;
  if (!answers) return false;
  const slots = await readSlots(player.peek().id);
  const held = slots.find(({ game, slot }) => game === rival.game && slot === slotOf(challenge));
  const mine = held && (await readResult(held.id));
  return mine?.measure === rival.measure && Math.abs(mine.millis - rival.millis) < SAME_TIME_MILLIS;
}

async function readChallenge(code: string): Promise<Result<Opened>> {
  const save = parseSaveLink(code);
  if (!save.ok) return save;
  const module = moduleOf(save.value);
  if (!module.ok) return module;
  const challenge = parseChallenge(save.value, (await module.value.load()).rules);
  if (!challenge.ok) return challenge;
  const isOwnAnswer = await wasAnsweredHere(challenge.value);
  return ok({ ...challenge.value, module: module.value, route: `challenge/${code}`, isOwnAnswer });
}

function Comparison({ mine, rival }: { mine: Score; rival: Score }): JSX.Element {
  const name = rival.name || t('friend');
  const order = compareScores(mine, rival);
  const verdict = order === 0 ? 'level' : order < 0 ? 'ahead' : 'behind';
  return (
    <>
      <p>{t(`verdict.${verdict}`, { name })}</p>
      <ScoreTable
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

function challengeMode(challenge: Opened): Mode {
  const { deal, rival, route } = challenge;
  const { game } = deal;
  const title = t('title', { game: nameOf(game) });
  const Ending = ({ session }: { session: Session }): JSX.Element | null => {
    const mine = scoreOf(session, game, '');
    return mine ? <Comparison mine={mine} rival={rival} /> : null;
  };
  const Banner = ({ session }: { session: Session }): JSX.Element | null => {
    usePinned(session, route, title);
    return session.game.value?.status === 'playing' ? (
      <p class="frame-banner">{t('invitation', { name: rival.name || t('friend') })}</p>
    ) : null;
  };
  return {
    slot: slotOf(challenge),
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
    Ending,
  };
}

/** A challenge that has come back holds both results, so there is nothing to play. */
function Answered(props: Opened & { answers: Score }): JSX.Element {
  const { module, rival, answers, isOwnAnswer } = props;
  const game = nameOf(module.id);
  useAccent(module.accent);
  return (
    <Page title={t('title', { game })}>
      <div class="panel stack">
        <Comparison mine={isOwnAnswer ? rival : answers} rival={isOwnAnswer ? answers : rival} />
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
