// What a homework asks: its activities in order, its due date and the teacher's rules.
import type { ComponentChildren, JSX } from 'preact';
import { fingerprint } from '../../engine/hash.ts';
import { addDays } from '../../platform/dates.ts';
import { formatList, formatNumber } from '../../platform/messages.ts';
import { classText as t } from '../../platform/texts.ts';
import { Slider, Switch, TextField } from '../../ui/controls/fields.tsx';
import { Section } from '../../ui/frame/Page.tsx';
import { today } from '../../play/daily/dailies.ts';
import { gameCalled } from '../../play/games.ts';
import { activityName } from '../homework/attempts.ts';
import type { Homework, Terms } from '../homework/homework.ts';
import { rulesFor } from '../homework/replay.ts';
import type { LoadedGame } from '../sets/games-for.ts';

const USUAL_MISSES = 10;

/** The last homework's choices, due on the same day of the week. */
export function termsLike(like: Homework | undefined, offered: readonly string[]): Terms {
  const {
    activities = [...offered],
    clues = true,
    misses = USUAL_MISSES,
    coach = true,
    tiles = false,
  } = like ?? {};
  let due = addDays(like?.due ?? today.value, 7);
  while (due <= today.value) due = addDays(due, 7);
  return { activities, clues, misses, coach, tiles, due };
}

interface TermsProps {
  readonly games: readonly LoadedGame[];
  readonly offered: readonly string[];
  readonly terms: Terms;
  readonly onChange: (changes: Partial<Terms>) => void;
}

/** Each rule is offered only with the chosen games that heed it, and names them. */
function RuleFields({ games, terms, onChange }: Omit<TermsProps, 'offered'>): JSX.Element {
  function heeding(change: Partial<Terms>): string {
    const names = games.flatMap(({ module: { id }, game }) => {
      const [now, then] = [terms, { ...terms, ...change }].map((one) =>
        fingerprint(rulesFor(game, one)),
      );
      return terms.activities.includes(id) && now !== then ? activityName(id) : [];
    });
    return formatList(names);
  }
  function ruleSwitch(rule: 'clues' | 'tiles'): ComponentChildren {
    const value = terms[rule] === true;
    const note = heeding({ [rule]: !value });
    const change = (to: boolean): void => onChange({ [rule]: to });
    return note && <Switch label={t(rule)} note={note} value={value} onChange={change} />;
  }
  const countsMisses = heeding({ misses: 0 });
  return (
    <>
      {ruleSwitch('clues')}
      {ruleSwitch('tiles')}
      <Switch label={t('coach')} value={terms.coach} onChange={(coach) => onChange({ coach })} />
      {countsMisses && (
        <Slider
          label={`${t('misses')} (${countsMisses})`}
          min={1}
          max={15}
          value={terms.misses}
          text={formatNumber(terms.misses)}
          onChange={(misses) => onChange({ misses })}
        />
      )}
    </>
  );
}

export function TermsFields({ games, offered, terms, onChange }: TermsProps): JSX.Element {
  const { activities, due } = terms;
  const toggled = (id: string): string[] =>
    activities.includes(id) ? activities.filter((one) => one !== id) : [...activities, id];
  const setDue = (to: string): void => onChange({ due: to });
  return (
    <Section title={t('whatToDo')}>
      <fieldset class="field">
        <legend class="field-label">{t('activities')}</legend>
        <div class="class-activities">
          {offered.map((id) => (
            <button
              key={id}
              type="button"
              class="button button-plain"
              style={{ '--accent': gameCalled(id)?.accent }}
              aria-pressed={activities.includes(id)}
              onClick={() => onChange({ activities: toggled(id) })}
            >
              <b class="centred">
                {activities.includes(id) && formatNumber(activities.indexOf(id) + 1)}
              </b>{' '}
              {activityName(id)}
            </button>
          ))}
        </div>
      </fieldset>
      <TextField type="date" dir={undefined} label={t('due')} value={due} onChange={setDue} />
      <RuleFields {...{ games, terms, onChange }} />
    </Section>
  );
}
