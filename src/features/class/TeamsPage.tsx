// Games between teams at the one big screen, with a running score.
import again from 'icon:arrow-counter-clockwise';
import projector from 'icon:presentation';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { ok } from '../../engine/result.ts';
import { formatNumber } from '../../platform/messages.ts';
import { player } from '../../data/players.ts';
import { setsText as sets, classText as t } from '../../platform/texts.ts';
import { IconButton, IconLink } from '../../ui/controls/Button.tsx';
import { useRecords } from '../../ui/loading.tsx';
import { say } from '../../ui/overlays/say.ts';
import { Picture } from '../../ui/sets/Picture.tsx';
import { gameCalled } from '../../play/games.ts';
import { classIdOf, type Homework } from '../homework/homework.ts';
import { optionsUnder } from '../homework/replay.ts';
import { drawGame, saveOf } from '../../play/modes/dealing.ts';
import type { Mode } from '../../play/modes/mode.ts';
import { PlayPage } from '../../play/page/PlayPage.tsx';
import { ProblemPage } from '../../ui/frame/ProblemPage.tsx';
import { weekRoute } from './classes.ts';
import { teamMatches, teamWins } from './records.ts';

/** Each is also the name of its picture. */
const TEAMS = ['fox', 'owl', 'frog', 'lion'] as const;
export const TEAM_COUNTS = [2, 3, 4];

function rotated<T>(all: readonly T[], by: number): T[] {
  return [...all.slice(by % all.length), ...all.slice(0, by % all.length)];
}

type MatchKey = [player: string, classId: string, homework: string, game: string, teams: number];

async function readDealt(key: MatchKey): Promise<number> {
  return (await teamMatches.get(...key))?.dealt ?? 0;
}

function Score({ match, back }: { readonly match: MatchKey; readonly back: string }): JSX.Element {
  const wins = useRecords([teamWins], () => teamWins.all(...match), match) ?? [];
  function reset(): void {
    for (const { id } of wins) teamWins.delete(...match, id);
    say(sets('changed'), { label: sets('undo'), run: () => teamWins.put(...wins) });
  }
  return (
    <div class="frame-banner team-score wrapped" role="group" aria-label={t('gamesWon')}>
      <IconLink icon={projector} label={t('lesson')} href={`#/${back}`} />
      {TEAMS.slice(0, match[4]).map((team, place) => (
        <p key={team}>
          <Picture picture={team} alt={t(`team.${team}`)} />{' '}
          {formatNumber(wins.filter((win) => win.team === place).length)}
        </p>
      ))}
      <IconButton
        icon={again}
        label={t('resetScore')}
        disabled={wins.length === 0}
        onClick={reset}
      />
    </div>
  );
}

/** Goes round the words in a shuffled order, and each game is begun by the next team. */
function teamsMode(homework: Homework, game: string, teams: number): Mode {
  const match: MatchKey = [player.peek().id, classIdOf(homework.teacher), homework.id, game, teams];
  const place = { player: match[0], classId: match[1], homework: homework.id, game, teams };
  return {
    slot: `teams/${homework.id}/${teams}`,
    title: homework.title,
    offers: ['next'],
    async deal(definition) {
      const { dealing } = definition;
      const dealt = await readDealt(match);
      const options = optionsUnder(definition, homework);
      const { setup } = await drawGame(definition, options, homework.set);
      const seats = rotated(TEAMS.slice(0, teams), dealt).map((team) => ({
        name: t(`team.${team}`),
      }));
      teamMatches.put({ ...place, dealt: dealt + 1 });
      return ok(saveOf(definition, dealing.turns?.seat(setup, seats) ?? setup));
    },
    onEnd(state, log, { dealing }) {
      const [winner, ...level] = dealing.turns?.winnersOf(log.view) ?? [];
      if (state.status !== 'won' || winner === undefined || level.length > 0) return;
      const { name } = dealing.turns?.seatsOf(log.setup)[winner] ?? {};
      const named = TEAMS.findIndex((team) => t(`team.${team}`) === name);
      void readDealt(match).then((dealt) => {
        // A game that was dealt in another language is taken to be the match's latest.
        const team = named < 0 ? (winner + Math.max(0, dealt - 1)) % teams : named;
        teamWins.update([...match, state.id], (old) => old ?? { ...place, id: state.id, team });
      });
    },
    next: (session) => ({
      label: sets('next'),
      run: async () => (await session.mayReplace()) && session.deal(),
    }),
    Banner: () => <Score match={match} back={weekRoute(homework, 'lesson')} />,
  };
}

export function TeamsPage(props: { homework: Homework; id: string; teams: number }): JSX.Element {
  const { homework, id, teams } = props;
  const module = TEAM_COUNTS.includes(teams) ? gameCalled(id) : undefined;
  const mode = useMemo(() => module && teamsMode(homework, id, teams), [homework.id, id, teams]);
  if (module && mode) return <PlayPage module={module} mode={mode} />;
  return <ProblemPage title={homework.title} text={sets('unsuited')} />;
}
