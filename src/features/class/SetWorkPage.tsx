// One page from a pasted list to homework: the words, the class, and what to do.
import cards from 'icon:cards';
import check from 'icon:check';
import pencil from 'icon:pencil-simple';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { createSet } from '../../content/sets/edits.ts';
import { findSet, SET_RECORDS } from '../../content/sets/library.ts';
import { sectionOf, sectionsOf, type ItemSet } from '../../content/sets/set.ts';
import type { Problem } from '../../engine/result.ts';
import { isDay } from '../../platform/dates.ts';
import { explain } from '../../platform/messages.ts';
import { navigate } from '../../platform/navigation.ts';
import { setsText as sets, classText as t } from '../../platform/texts.ts';
import { BackLink } from '../../ui/controls/BackLink.tsx';
import { Button, SlowButton } from '../../ui/controls/Button.tsx';
import { Select } from '../../ui/controls/fields.tsx';
import { Warning } from '../../ui/controls/Warning.tsx';
import { Page, Section } from '../../ui/frame/Page.tsx';
import { useRecords } from '../../ui/loading.tsx';
import { Importer } from '../../ui/sets/importer/Importer.tsx';
import { pickSet } from '../../ui/sets/SetPicker.tsx';
import { setFacts, SetFront } from '../../ui/sets/SetCover.tsx';
import { LOOK, MOST_WORDS, type Homework, type Terms } from '../homework/homework.ts';
import { useGamesFor } from '../sets/games-for.ts';
import { ClassFields, isComplete, saveDraft } from './ClassForm.tsx';
import { classRoute, setHomework, weekRoute, type Register } from './classes.ts';
import { TermsFields, termsLike } from './TermsFields.tsx';

/** The class that the teacher came from, and the homework whose choices to begin with. */
let cameFrom: { readonly classId: string; readonly like?: Homework } | undefined;

export function goSetWork(classId: string, like?: Homework, set?: ItemSet): void {
  cameFrom = { classId, like };
  navigate(set ? classRoute('set', set.id) : classRoute('set'));
}

function choose(...parts: string[]): void {
  navigate(classRoute('set', ...parts.filter(Boolean)), { replace: true });
}

function NewWords(): JSX.Element {
  async function pick(): Promise<void> {
    const set = await pickSet({ accepts: ({ items }) => items.length > 0 });
    if (set) choose(set.id);
  }
  return (
    <section class="panel stack section">
      <div class="row spread section">
        <h2>{t('words')}</h2>
        <Button icon={cards} onClick={() => void pick()}>
          {sets('chooseSet')}
        </Button>
      </div>
      <Importer
        saveLabel={sets('next')}
        onSave={(names, entries) => choose(createSet(names, entries).id)}
      />
    </section>
  );
}

function ChosenWords({ whole, section }: { whole: ItemSet; section: string }): JSX.Element {
  const set = sectionOf(whole, section);
  const sections = sectionsOf(whole).map((value) => ({ value, label: value }));
  return (
    <SetFront set={set}>
      <div class="row spread section">
        <div>
          <h2>
            <bdi>{whole.title}</bdi>
          </h2>
          <p class="quiet">{setFacts(set)}</p>
        </div>
        <Button icon={pencil} onClick={() => choose()}>
          {t('otherWords')}
        </Button>
      </div>
      {sections.length > 0 && (
        <Select
          label={sets('section')}
          value={section}
          options={[{ value: '', label: sets('allSections') }, ...sections]}
          onChange={(to) => choose(whole.id, to)}
        />
      )}
    </SetFront>
  );
}

interface FormProps {
  readonly all: readonly Register[];
  readonly whole: ItemSet;
  readonly section: string;
}

function Form({ all, whole, section }: FormProps): JSX.Element | null {
  const set = sectionOf(whole, section);
  const games = useGamesFor(set)?.filter(({ game }) => game.dealing.standard);
  const [classId, setClassId] = useState(cameFrom?.classId);
  const [draft, setDraft] = useState({ name: '', names: '' });
  const [changes, setChanges] = useState<Partial<Terms>>({});
  const [problem, setProblem] = useState<Problem>();
  if (!games) return null;
  const register = all.find(({ id }) => id === classId) ?? all[0];
  const offered = [LOOK, ...games.map(({ module }) => module.id)];
  const wanted = { ...termsLike(cameFrom?.like ?? register?.homework[0], offered), ...changes };
  const terms = { ...wanted, activities: wanted.activities.filter((id) => offered.includes(id)) };
  const lack = [
    set.items.length > MOST_WORDS &&
      explain({ code: 'homework.problem.tooMany', values: { most: MOST_WORDS } }),
    !register && !isComplete(draft) && t('needsNames'),
    terms.activities.every((id) => id === LOOK) && t('needsGame'),
    !isDay(terms.due) && t('needsDay'),
  ].find(Boolean);

  async function submit(): Promise<void> {
    const homework = await setHomework(register ?? saveDraft(draft), set, terms);
    if (!homework.ok) return setProblem(homework.problem);
    cameFrom = undefined;
    navigate(weekRoute(homework.value, 'share'), { replace: true });
  }

  return (
    <div class="columns">
      <div class="stack">
        <ChosenWords whole={whole} section={section} />
        <Section title={t('title')}>
          {register ? (
            <Select
              hideLabel
              label={t('title')}
              value={register.id}
              options={all.map(({ id, name }) => ({ value: id, label: name }))}
              onChange={setClassId}
            />
          ) : (
            <ClassFields draft={draft} onChange={setDraft} />
          )}
        </Section>
      </div>
      <div class="stack">
        <TermsFields
          {...{ games, offered, terms }}
          onChange={(to) => setChanges({ ...changes, ...to })}
        />
        {problem && <Warning refusal text={explain(problem)} />}
        <SlowButton
          kind="primary"
          class="class-go"
          icon={check}
          disabled={Boolean(lack)}
          run={submit}
        >
          {t('set')}
        </SlowButton>
        <p class="quiet class-lack" role="status">
          {lack}
        </p>
      </div>
    </div>
  );
}

export function SetWorkPage(props: {
  all: readonly Register[];
  parts: string[];
  children: ComponentChildren;
}): JSX.Element {
  const { all } = props;
  const [id = '', section = ''] = props.parts;
  const found = useRecords(SET_RECORDS, async () => ({ set: id && (await findSet(id)) }), [id]);
  const back = all.find((one) => one.id === cameFrom?.classId) ?? all[0];
  return (
    <Page
      wide
      title={t('set')}
      tools={back ? <BackLink to={classRoute(back.id)} label={back.name} /> : props.children}
    >
      {found && (found.set ? <Form all={all} whole={found.set} section={section} /> : <NewWords />)}
    </Page>
  );
}
