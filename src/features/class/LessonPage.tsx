// For the big screen: the way in and the class's progress.
import star from 'icon:star-fill';
import type { JSX } from 'preact';
import * as v from 'valibot';
import { formatNumber } from '../../platform/messages.ts';
import { addressOf, isLoopback } from '../../platform/navigation.ts';
import { playerSettings } from '../../data/settings.ts';
import {
  setsText as sets,
  homeworkText as pupilsText,
  classText as t,
} from '../../platform/texts.ts';
import { BackLink } from '../../ui/controls/BackLink.tsx';
import { Choice } from '../../ui/controls/fields.tsx';
import { Icon } from '../../ui/controls/Icon.tsx';
import { QrCode, qrFit } from '../../ui/controls/QrCode.tsx';
import { Warning } from '../../ui/controls/Warning.tsx';
import { TopBar } from '../../ui/frame/Page.tsx';
import { nameOf } from '../../play/games.ts';
import { homeworkRoute, type Homework } from '../homework/homework.ts';
import { roomCodeOf } from '../homework/sending.ts';
import { useGamesFor } from '../sets/games-for.ts';
import { weekRoute } from './classes.ts';
import './LessonPage.css';
import { useWeek, type WeekProps } from './ResultsPage.tsx';
import { listed } from './table.ts';
import { TEAM_COUNTS } from './TeamsPage.tsx';

const STARS = 30;

/** The number of teams is stored, because each number has its own running score. */
const lessonSettings = playerSettings(
  'lesson',
  v.object({ teams: v.optional(v.picklist(TEAM_COUNTS), 2) }),
);

function JoinCode({ homework }: { readonly homework: Homework }): JSX.Element {
  const room = roomCodeOf(homework);
  const address = addressOf(room ? `join/${room}` : homeworkRoute(homework));
  return (
    <section class="panel lesson-join stack">
      <QrCode text={address} label={sets('qr')} />
      <p dir={room ? 'ltr' : undefined}>
        {room
          ? addressOf('join').replace(/^\w+:\/\//, '')
          : sets(qrFit(address) === 'tooLong' ? 'tooLongForQr' : 'scan')}
      </p>
      {room && (
        <p class="lesson-code" dir="ltr" translate={false}>
          {room}
        </p>
      )}
      {isLoopback() && <Warning text={sets('loopback')} command="parlour --host 0.0.0.0" />}
    </section>
  );
}

/** Only the class's progress as a whole is shown, and only names that the teacher has listed. */
function Together(props: WeekProps): JSX.Element {
  const week = useWeek(props) ?? [];
  const pupils = listed(props.register.pupils);
  const joined = pupils.flatMap(({ id, name }) => {
    const own = week.filter(({ pupil }) => pupil === id);
    return own.length > 0 ? { id, name, done: Math.max(...own.map((one) => one.fraction)) } : [];
  });
  const total = pupils.length;
  const fraction = joined.reduce((sum, { done }) => sum + done, 0) / (total || 1);
  return (
    <section class="panel lesson-class stack">
      <h2>{pupilsText('fraction', { fraction })}</h2>
      <div class="lesson-stars" aria-hidden="true">
        {Array.from({ length: STARS }, (_, index) => (
          <span key={index} data-lit={index + 1 <= fraction * STARS}>
            <Icon path={star} />
          </span>
        ))}
      </div>
      <h3>{t('joined', { done: joined.length, total })}</h3>
      <ul class="wrapped" data-many={joined.length > 16}>
        {joined.map(({ id, name }) => (
          <li key={id}>
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
    </section>
  );
}

function TeamGames({ homework }: { readonly homework: Homework }): JSX.Element {
  const { teams } = lessonSettings.value;
  const setTeams = (count: number): void => lessonSettings.update({ teams: count });
  const games = useGamesFor(homework.set)?.filter(
    ({ game: { dealing } }) => dealing.turns && dealing.standard,
  );
  const options = TEAM_COUNTS.map((value) => ({ value, label: formatNumber(value) }));
  return (
    <div class="row lesson-teams">
      <span aria-hidden="true">{t('teams')}</span>
      <Choice hideLabel label={t('teams')} value={teams} options={options} onChange={setTeams} />
      {games?.map(({ module: { id, accent } }) => (
        <a
          key={id}
          class="button button-primary"
          style={{ '--accent': accent }}
          href={`#/${weekRoute(homework, 'teams', id, String(teams))}`}
        >
          {nameOf(id)}
        </a>
      ))}
    </div>
  );
}

export function LessonPage(props: WeekProps): JSX.Element {
  const { homework } = props;
  const back = <BackLink to={weekRoute(homework)} label={t('results')} />;
  return (
    <div class="lesson">
      <TopBar title={homework.title} tools={back} />
      <main>
        <JoinCode homework={homework} />
        <Together {...props} />
        <TeamGames homework={homework} />
      </main>
    </div>
  );
}
