// One homework's results: who is awaited, the hardest words, and the table of pupils by words.
import again from 'icon:arrows-clockwise';
import download from 'icon:download-simple';
import projector from 'icon:presentation';
import printer from 'icon:printer';
import qrCode from 'icon:qr-code';
import tray from 'icon:tray-arrow-down';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { csvText } from '../../content/lists/csv.ts';
import { createSet } from '../../content/sets/edits.ts';
import { makeItem } from '../../content/sets/set.ts';
import { LONGEST_TITLE } from '../../engine/limits.ts';
import { saveFile } from '../../platform/files.ts';
import { formatList, formatNumber } from '../../platform/messages.ts';
import { navigate } from '../../platform/navigation.ts';
import {
  setsText as sets,
  homeworkText as pupilsText,
  classText as t,
} from '../../platform/texts.ts';
import { BackLink } from '../../ui/controls/BackLink.tsx';
import { Button, Buttons } from '../../ui/controls/Button.tsx';
import { Choice, ProgressBar } from '../../ui/controls/fields.tsx';
import { Page, Section } from '../../ui/frame/Page.tsx';
import { useRecords } from '../../ui/loading.tsx';
import { activityName, dueText } from '../homework/attempts.ts';
import type { Homework } from '../homework/homework.ts';
import { Legend, MarkChip } from '../../play/runs/MarkChip.tsx';
import { classRoute, readResults, RESULT_RECORDS, weekRoute, type Register } from './classes.ts';
import { DeleteButton } from './DeleteButton.tsx';
import { openInbox } from './Inbox.tsx';
import { Unsettled } from './PupilPage.tsx';
import { assignments, type PupilResult } from './records.ts';
import './ResultsPage.css';
import { goSetWork } from './SetWorkPage.tsx';
import { awaited, cellOf, gamesOf, handedIn, hardestWords, labelOf, rowsOf } from './table.ts';
import { scoreOf, type Row } from './table.ts';

export interface WeekProps {
  readonly register: Register;
  readonly homework: Homework;
}

interface TableProps extends WeekProps {
  readonly rows: readonly Row[];
  readonly game: string;
}

export function useWeek({ register, homework }: WeekProps): PupilResult[] | undefined {
  return useRecords(RESULT_RECORDS, () => readResults(register, homework.id), [homework.id]);
}

/** What sets a row apart from a pupil's one finished attempt. */
function noteOn({ pupil, result, number }: Row): string {
  return [
    pupil.unsettled && t('settle.waiting'),
    result?.isGentle && t('gentle'),
    number > 1 && t('attempt', { number }),
    result?.isFinished === false && pupilsText('fraction', { fraction: result.fraction }),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** A line for each attempt at each game. */
function exportCsv({ register, homework, rows }: Omit<TableProps, 'game'>): void {
  const { items } = homework.set;
  const head = [t('pupil'), t('note'), t('game'), sets('outcome.right'), ...items.map(labelOf)];
  const lines = rows.flatMap((row) => {
    const { pupil, result } = row;
    if (!result) return [[pupil.name, t('notHandedIn')]];
    return gamesOf(homework).map((game) => [
      ...[pupil.name, noteOn(row), activityName(game), scoreOf(result, game)],
      ...items.map((item) => {
        const { outcome, tries } = cellOf(result, game, item);
        return sets(`outcome.${outcome}`) + (tries.length > 0 ? `: ${tries.join(', ')}` : '');
      }),
    ]);
  });
  const name = `${register.name} - ${homework.title} - ${homework.due}.csv`;
  saveFile(name, csvText([head, ...lines]), 'text/csv');
}

function Hardest({ register, homework, rows, game }: TableProps): JSX.Element {
  const hardest = hardestWords(homework, rows, game);
  function setNext(): void {
    const title = t('hardestOf', { title: homework.title }).slice(0, LONGEST_TITLE);
    const items = hardest.map(({ item }) => makeItem(item.id, item));
    goSetWork(register.id, homework, createSet({ title, language: homework.set.language }, items));
  }
  return (
    <Section title={t('hardest')}>
      {hardest.length === 0 ? (
        <p class="quiet">{t('noneHard')}</p>
      ) : (
        <>
          <ol class="class-hardest row">
            {hardest.map(({ item, wrong, reached }) => (
              <li key={item.id}>
                <bdi>{labelOf(item)}</bdi>{' '}
                <small class="quiet">{t('wrong', { wrong, reached })}</small>
              </li>
            ))}
          </ol>
          <Button kind="primary" icon={again} onClick={setNext}>
            {t('setHardest')}
          </Button>
        </>
      )}
    </Section>
  );
}

/** Each hand-in that arrives has the week read again, but only its own cells are drawn again. */
function Cells({ homework, game, result }: TableProps & Pick<Row, 'result'>): JSX.Element {
  const { items } = homework.set;
  return useMemo(
    () =>
      result ? (
        <>
          {items.map((item) => (
            <td key={item.id}>
              <MarkChip {...cellOf(result, game, item)} />
            </td>
          ))}
        </>
      ) : (
        <td class="class-absent" colSpan={items.length}>
          {t('notHandedIn')}
        </td>
      ),
    [result?.sender, result?.seed, JSON.stringify(result?.marks[game]), t('notHandedIn')],
  );
}

function Table(props: TableProps): JSX.Element {
  const { register, homework, rows, game } = props;
  const { items, language } = homework.set;
  return (
    <div class="class-table" role="region" aria-label={t('results')} tabIndex={0}>
      <table style={{ '--rows': rows.length, '--columns': items.length }}>
        <thead>
          <tr>
            <th scope="col">{t('pupil')}</th>
            <th scope="col">
              <MarkChip outcome="right" />
            </th>
            {items.map((item) => (
              <th key={item.id} scope="col" lang={language}>
                <bdi>{labelOf(item)}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={`${row.pupil.id}/${row.number}`}>
              <th scope="row">
                <a href={`#/${classRoute(register.id, row.pupil.id)}`}>
                  <bdi>{row.pupil.name}</bdi> <small>{noteOn(row)}</small>
                </a>
              </th>
              <td>{row.result && formatNumber(scoreOf(row.result, game))}</td>
              <Cells {...props} result={row.result} />
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Awaited({ register, homework, week }: WeekProps & { week: PupilResult[] }): JSX.Element {
  const counts = handedIn(register.pupils, week);
  const names = awaited(register.pupils, week).map(({ name }) => name);
  return (
    <Section title={t('handedIn', counts)}>
      <ProgressBar label={t('handedIn', counts)} fraction={counts.done / (counts.total || 1)} />
      <p class="quiet">{dueText(homework)}</p>
      {names.length > 0 && <p>{t('awaited', { names: formatList(names) })}</p>}
    </Section>
  );
}

export function ResultsPage(props: WeekProps): JSX.Element | null {
  const { register, homework } = props;
  const week = useWeek(props);
  const games = gamesOf(homework);
  const [game, setGame] = useState(games.at(-1) ?? '');
  if (!week) return null;
  const table = { ...props, rows: rowsOf(register.pupils, week), game };
  const back = <BackLink to={classRoute(register.id)} label={register.name} />;
  const actions = [
    { label: t('takeIn'), icon: tray, run: openInbox },
    { label: t('share'), icon: qrCode, run: () => navigate(weekRoute(homework, 'share')) },
    { label: t('lesson'), icon: projector, run: () => navigate(weekRoute(homework, 'lesson')) },
    { label: t('setAgain'), icon: again, run: () => goSetWork(register.id, homework) },
  ];
  const outputs = [
    { label: sets('export', { format: 'CSV' }), icon: download, run: () => exportCsv(table) },
    { label: sets('print'), icon: printer, run: () => print() },
  ];
  return (
    <Page wide title={homework.title} tools={back}>
      <div class="row class-actions">
        <Buttons commands={actions} />
      </div>
      <Unsettled register={register} />
      <div class="columns class-summary">
        <Awaited {...props} week={week} />
        <Hardest {...table} />
      </div>
      <section class="panel stack class-results printable">
        <div class="row spread section">
          {games.length > 1 ? (
            <Choice
              hideLabel
              label={t('game')}
              value={game}
              options={games.map((value) => ({ value, label: activityName(value) }))}
              onChange={setGame}
            />
          ) : (
            <h2>{activityName(game)}</h2>
          )}
          <Legend />
        </div>
        <Table {...table} />
      </section>
      <div class="row class-foot">
        <Buttons kind="quiet" commands={outputs} />
        <DeleteButton
          name={homework.title}
          records={assignments}
          at={[register.player, register.id, homework.id]}
          leave={classRoute(register.id)}
        />
      </div>
    </Page>
  );
}
