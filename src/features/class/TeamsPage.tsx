// Games between teams at the one big screen, with a running score.
import again from 'icon:arrow-counter-clockwise';
import projector from 'icon:presentation';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { ok } from '../../engine/result.ts';
import { formatNumber } from '../../platform/messages.ts';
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
import { teamMatches, type TeamMatch } from './records.ts';

/** Each is also the name of its picture. */
const TEAMS = ['fox', 'owl', 'frog', 'lion'] as const;
export const TEAM_COUNTS = [2, 3, 4];

function rotated<T>(all: readonly T[], by: number): T[] {
  return [...all.slice(by % all.length), ...all.slice(0, by % all.length)];
}

async function readMatch(fresh: TeamMatch): Promise<TeamMatch> {
  const { classId, homework, game, teams } = fresh;
  return (await teamMatches.get(classId, homework, game, teams)) ?? fresh;
}

function Score({ fresh, back }: { readonly fresh: TeamMatch; readonly back: string }): JSX.Element {
  const match = useRecords([teamMatches], () => readMatch(fresh), [fresh]) ?? fresh;
  function reset(): void {
    teamMatches.put({ ...match, wins: fresh.wins });
    say(sets('changed'), { label: sets('undo'), run: () => teamMatches.put(match) });
  }
  return (
    <div class="frame-banner team-score wrapped" role="group" aria-label={t('gamesWon')}>
      <IconLink icon={projector} label={t('lesson')} href={`#/${back}`} />
      {TEAMS.slice(0, match.teams).map((team, place) => (
        <p key={team}>
          <Picture picture={team} alt={t(`team.${team}`)} /> {formatNumber(match.wins[place] ?? 0)}
        </p>
      ))}
      <IconButton
        icon={again}
        label={t('resetScore')}
        disabled={!match.wins.some(Boolean)}
        onClick={reset}
      />
    </div>
  );
}

/** Goes round the words in a shuffled order, and each game is begun by the next team. */
function teamsMode(homework: Homework, game: string, teams: number): Mode {
  const place = { classId: classIdOf(homework.teacher), homework: homework.id, game, teams };
  const fresh = { ...place, dealt: 0, wins: Array<number>(teams).fill(0) };
  return {
    slot: `teams/${homework.id}/${teams}`,
    title: homework.title,
    offers: ['next'],
    async deal(definition) {
      const { dealing } = definition;
      const match = await readMatch(fresh);
      const options = optionsUnder(definition, homework);
      const { setup } = await drawGame(definition, options, homework.set);
      const seats = rotated(TEAMS.slice(0, teams), match.dealt).map((team) => ({
        name: t(`team.${team}`),
      }));
      teamMatches.put({ ...match, dealt: match.dealt + 1 });
      return ok(saveOf(definition, dealing.turns?.seat(setup, seats) ?? setup));
    },
    onEnd(state, log, { dealing }) {
      const [winner, ...level] = dealing.turns?.winnersOf(log.view) ?? [];
      if (state.status !== 'won' || winner === undefined || level.length > 0) return;
      void readMatch(fresh).then((match) => {
        const seated = rotated([...match.wins.keys()], Math.max(0, match.dealt - 1));
        const wins = match.wins.map((count, team) => count + Number(team === seated[winner]));
        teamMatches.put({ ...match, wins });
      });
    },
    next: (session) => ({
      label: sets('next'),
      run: async () => (await session.mayReplace()) && session.deal(),
    }),
    Banner: () => <Score fresh={fresh} back={weekRoute(homework, 'lesson')} />,
  };
}

export function TeamsPage(props: { homework: Homework; id: string; teams: number }): JSX.Element {
  const { homework, id, teams } = props;
  const module = TEAM_COUNTS.includes(teams) ? gameCalled(id) : undefined;
  const mode = useMemo(() => module && teamsMode(homework, id, teams), [homework.id, id, teams]);
  if (module && mode) return <PlayPage module={module} mode={mode} />;
  return <ProblemPage title={homework.title} text={sets('unsuited')} />;
}
