import crown from 'icon:crown-simple-fill';
import play from 'icon:play-fill';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { compareScores } from '../../engine/score.ts';
import { formatDay } from '../../platform/dates.ts';
import { formatNumber, languageName } from '../../platform/messages.ts';
import type { Room } from '../../relay/room.ts';
import {
  dailyText as dailyWords,
  playText as playWords,
  togetherText as t,
} from '../../platform/texts.ts';
import { Choice } from '../../ui/controls/fields.tsx';
import { Icon } from '../../ui/controls/Icon.tsx';
import { Section } from '../../ui/frame/Page.tsx';
import { today } from '../../play/daily/dailies.ts';
import { HOME_GAMES, measureName, nameOf } from '../../play/games.ts';
import { drawOrLoss } from '../../play/page/score.ts';
import { dailiesSchema, daysToShow, isSamePuzzle, oncePerPuzzle, weekTo } from './dailies.ts';
import type { DailyResult } from './dailies.ts';
import './FamilyTable.css';
import { byPerson, ownId, peopleOf } from './members.ts';
import { Avatar } from './People.tsx';

function Result({ result, all }: { result: DailyResult; all: DailyResult[] }): JSX.Element {
  const sameDay = all.filter(({ day, game }) => day === result.day && game === result.game);
  const rivals = sameDay.filter((other) => isSamePuzzle(result, other));
  const language = rivals.length < sameDay.length && result.language;
  const order = rivals.map((rival) => compareScores(result, rival));
  const loss = drawOrLoss(result);
  const leads = !loss && rivals.length > 1 && order.every((difference) => difference <= 0);
  return (
    <span class="family-result" data-leads={leads}>
      {leads && <Icon path={crown} />}
      {leads && <span class="unseen">{t('family.best')} </span>}
      {loss ? <small>{loss}</small> : formatNumber(result.measure)}
      {result.helped && <small>{playWords('score.helped')}</small>}
      {language && <small>{languageName(language)}</small>}
    </span>
  );
}

interface Row {
  readonly key: string;
  readonly heading: ComponentChildren;
  readonly accent?: string;
  cell(results: readonly DailyResult[], isOwn: boolean): ComponentChildren;
}

function todaysRows(all: DailyResult[]): Row[] {
  const todays = (results: readonly DailyResult[], id: string): DailyResult | undefined =>
    results.find(({ day, game }) => day === today.value && game === id);
  return HOME_GAMES.map(({ id, accent }) => ({
    key: id,
    accent,
    heading: (
      <>
        {nameOf(id)}{' '}
        {todays(all, id) && <small class="quiet">{measureName(id, todays(all, id)?.best)}</small>}
      </>
    ),
    cell(results, isOwn) {
      const result = todays(results, id);
      if (result) return <Result result={result} all={all} />;
      return (
        isOwn && (
          <a href={`#/daily/${id}`} aria-label={t('family.play', { game: nameOf(id) })}>
            <Icon path={play} />
          </a>
        )
      );
    },
  }));
}

/** A dot in the game's colour for each puzzle that was finished, and their number. */
function weeksRows(others: readonly DailyResult[]): Row[] {
  const week = weekTo(today.value);
  return daysToShow(today.value, others).map((day) => ({
    key: day,
    heading: formatDay(day, week.includes(day) ? { weekday: 'long' } : { dateStyle: 'medium' }),
    cell(results) {
      const done = HOME_GAMES.filter(({ id }) =>
        results.some((r) => r.day === day && r.game === id),
      );
      if (done.length === 0) return undefined;
      return (
        <span class="family-result" title={done.map(({ id }) => nameOf(id)).join(', ')}>
          {formatNumber(done.length)}
          <span class="family-dots">
            {done.map(({ id, accent }) => (
              <i key={id} style={{ '--accent': accent }} />
            ))}
          </span>
        </span>
      );
    },
  }));
}

/** Everyone's daily puzzles: today's results, or how many each finished on each day of the week. */
export function FamilyTable({ room }: { readonly room: Room }): JSX.Element {
  const [span, setSpan] = useState<'today' | 'week'>('today');
  const members = peopleOf(room);
  const published = byPerson(room, 'dailies', dailiesSchema);
  const resultsOf = (person: string): DailyResult[] => oncePerPuzzle(published.get(person) ?? []);
  const all = members.flatMap(({ person }) => resultsOf(person));
  const others = members.flatMap(({ id, person }) => (id === ownId(room) ? [] : resultsOf(person)));
  const rows = span === 'today' ? todaysRows(all) : weeksRows(others);
  return (
    <Section title={dailyWords('title')}>
      <Choice
        hideLabel
        label={dailyWords('title')}
        value={span}
        onChange={setSpan}
        options={(['today', 'week'] as const).map((value) => ({
          value,
          label: t(`family.${value}`),
        }))}
      />
      <div class="family" role="group" aria-label={t(`family.${span}`)} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <td />
              {members.map((member) => (
                <th key={member.id} scope="col">
                  <Avatar member={{ ...member, isHere: false }} />
                  <bdi>{member.name}</bdi>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.key} style={{ '--accent': row.accent }}>
                <th scope="row">{row.heading}</th>
                {members.map(({ id, person }) => (
                  <td key={id}>
                    {row.cell(resultsOf(person), id === ownId(room)) || (
                      <span class="quiet">–</span>
                    )}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Section>
  );
}
