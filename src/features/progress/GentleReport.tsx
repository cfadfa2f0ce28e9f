// A gentle player's page: what they played and for how long, and a carer's notes. Nothing is marked.
import trash from 'icon:trash';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { newId } from '../../platform/chance.ts';
import { formatDate, formatDay } from '../../platform/dates.ts';
import { player } from '../../data/players.ts';
import { readLatest } from '../../data/results.ts';
import { progressText as t } from '../../platform/texts.ts';
import { BinLink } from '../../ui/controls/BinLink.tsx';
import { Button, IconButton } from '../../ui/controls/Button.tsx';
import { Form } from '../../ui/controls/fields.tsx';
import { Section } from '../../ui/frame/Page.tsx';
import { useRecords } from '../../ui/loading.tsx';
import { say } from '../../ui/overlays/say.ts';
import { gameCalled, nameOf } from '../../play/games.ts';
import { activityByDay, totalMillis } from './activity.ts';
import './GentleReport.css';
import { carerNotes, LOOKING, timeSpent } from '../../play/care/records.ts';
import { formatTimeSpent } from './Totals.tsx';

const DAYS_SHOWN = 14;
/** Enough for that many long afternoons. */
const GAMES_READ = 1000;
const LONGEST_NOTE = 2000;

function Days(): JSX.Element | null {
  const { id } = player.value;
  async function read(): Promise<ReturnType<typeof activityByDay>> {
    const results = await readLatest(id, { count: GAMES_READ });
    return activityByDay(results, await timeSpent.all(id), DAYS_SHOWN);
  }
  const days = useRecords([timeSpent], read, [id]);
  if (!days) return null;
  return (
    <Section title={t('activity')}>
      {days.length === 0 && <p class="quiet">{t('noActivity')}</p>}
      {days.map(([day, activities]) => (
        <div key={day} class="activity-day">
          <h3 class="small-print spread">
            {formatDay(day, { weekday: 'long', day: 'numeric', month: 'long' })}{' '}
            <span>{formatTimeSpent(totalMillis(activities))}</span>
          </h3>
          <ul>
            {activities.map(({ activity, finished, millis }) => (
              <li key={activity} style={{ '--accent': gameCalled(activity)?.accent }}>
                <span>{activity === LOOKING ? t('looked') : nameOf(activity)}</span>
                <span class="quiet">{finished > 0 && t('gameCount', { count: finished })}</span>
                <span>{formatTimeSpent(millis)}</span>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </Section>
  );
}

function Notes(): JSX.Element {
  const { id } = player.value;
  const [draft, setDraft] = useState('');
  const notes = useRecords([carerNotes], () => carerNotes.all(id), [id]) ?? [];

  function add(): void {
    const text = draft.trim();
    if (text) carerNotes.put({ player: id, id: newId(), writtenAt: Date.now(), text });
    setDraft('');
  }

  function remove(note: (typeof notes)[number]): void {
    carerNotes.delete(id, note.id);
    say(t('noteDeleted'), { label: t('undo'), run: () => carerNotes.restore(id, note.id) });
  }

  return (
    <Section title={t('notes')}>
      <Form class="stack screen-only" onSubmit={add}>
        <textarea
          class="input"
          dir="auto"
          rows={3}
          maxLength={LONGEST_NOTE}
          aria-label={t('newNote')}
          placeholder={t('notePrompt')}
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
        <Button type="submit" disabled={draft.trim() === ''}>
          {t('addNote')}
        </Button>
      </Form>
      {notes
        .toSorted((a, b) => b.writtenAt - a.writtenAt)
        .map((note) => (
          <article key={note.id} class="carer-note">
            <h3 class="small-print">
              {formatDate(new Date(note.writtenAt), { dateStyle: 'long' })}
            </h3>
            <p dir="auto">{note.text}</p>
            <span class="screen-only">
              <IconButton icon={trash} label={t('deleteNote')} onClick={() => remove(note)} />
            </span>
          </article>
        ))}
      <BinLink stores={['carer-notes']} />
    </Section>
  );
}

export function GentleReport(): JSX.Element {
  return (
    <div class="gentle-report columns">
      <Notes />
      <Days />
    </div>
  );
}
