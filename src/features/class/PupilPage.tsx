// One pupil over the weeks, and settling whose work is whose.
import pencil from 'icon:pencil-simple';
import plus from 'icon:plus';
import swap from 'icon:arrows-clockwise';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { tidy } from '../../content/lists/entries.ts';
import { explain } from '../../platform/messages.ts';
import { setsText as sets, classText as t } from '../../platform/texts.ts';
import { BackLink } from '../../ui/controls/BackLink.tsx';
import { Button } from '../../ui/controls/Button.tsx';
import { Form, ProgressBar, TextField } from '../../ui/controls/fields.tsx';
import { Warning } from '../../ui/controls/Warning.tsx';
import { Page } from '../../ui/frame/Page.tsx';
import { useRecords } from '../../ui/loading.tsx';
import { showDialog } from '../../ui/overlays/Dialog.tsx';
import { activityName, dueText } from '../homework/attempts.ts';
import type { Homework } from '../homework/homework.ts';
import { Legend, MarkChip } from '../../play/runs/MarkChip.tsx';
import { classRoute, editPupil, moveSender, readResults, RESULT_RECORDS } from './classes.ts';
import { weekRoute, type Register } from './classes.ts';
import { DeleteButton } from './DeleteButton.tsx';
import { checkName } from './names.ts';
import { pupils, type Pupil, type PupilResult } from './records.ts';
import { cellOf, gamesOf, labelOf, listed, rowsOf, scoreOf } from './table.ts';

interface PupilProps {
  readonly register: Register;
  readonly pupil: Pupil;
}

function Rename({ register, pupil, close }: PupilProps & { close: () => void }): JSX.Element {
  const [typed, setTyped] = useState(pupil.name);
  const others = listed(register.pupils).flatMap(({ id, name }) => (id === pupil.id ? [] : name));
  const name = checkName(tidy(typed), others);
  function submit(): void {
    if (!name.ok || !name.value) return;
    editPupil(pupil, { name: name.value });
    close();
  }
  return (
    <Form onSubmit={submit}>
      <TextField autofocus label={sets('name')} value={typed} onChange={setTyped} />
      {!name.ok && <Warning refusal text={explain(name.problem)} />}
      <Button kind="primary" type="submit" disabled={!name.ok || !name.value}>
        {sets('done')}
      </Button>
    </Form>
  );
}

function DeletePupil(props: { pupil: Pupil; leave: string | (() => void) }): JSX.Element {
  const { player, classId, id, name } = props.pupil;
  return (
    <DeleteButton name={name} records={pupils} at={[player, classId, id]} leave={props.leave} />
  );
}

/** Asks whose work a device hands in. Not a list box, where an arrow key would already choose. */
async function settle({ register, pupil }: PupilProps, sender = ''): Promise<void> {
  const others = listed(register.pupils).filter(({ id }) => id !== pupil.id);
  const to = await showDialog<Pupil>(t('settle.title'), (close) => (
    <>
      <ul class="class-names row">
        {others.map((one) => (
          <li key={one.id}>
            <Button onClick={() => close(one)}>
              <bdi>{one.name}</bdi>
            </Button>
          </li>
        ))}
      </ul>
      {pupil.unsettled && (
        <div class="row">
          <Button icon={plus} onClick={() => close(pupil)}>
            {t('settle.add')}
          </Button>
          <DeletePupil pupil={pupil} leave={close} />
        </div>
      )}
    </>
  ));
  if (to === pupil) editPupil(pupil, { unsettled: undefined });
  else if (to) moveSender(sender, pupil, to);
}

/** Work that came under a name that is not on the list, or that two devices claim. */
export function Unsettled({ register }: { readonly register: Register }): JSX.Element | null {
  const waiting = register.pupils.filter(({ unsettled }) => unsettled);
  if (waiting.length === 0) return null;
  return (
    <div class="panel class-unsettled">
      {waiting.map((pupil) => (
        <div key={pupil.id} class="row">
          <p>{t(`settle.${pupil.unsettled ?? 'unknown'}`, { name: pupil.name })}</p>
          <Button onClick={() => void settle({ register, pupil }, pupil.senders[0])}>
            {t('settle.title')}
          </Button>
        </div>
      ))}
    </div>
  );
}

function GameScore(props: { homework: Homework; result: PupilResult; game: string }): JSX.Element {
  const { homework, result, game } = props;
  const { items } = homework.set;
  const [done, total] = [scoreOf(result, game), items.length];
  const slips = items
    .map((item) => ({ item, ...cellOf(result, game, item) }))
    .filter(({ outcome }) => outcome === 'later' || outcome === 'missed');
  return (
    <div class="class-score">
      <span>{activityName(game)}</span>
      <ProgressBar label={sets('outcome.right')} fraction={done / total} />
      <span>{sets('progress', { done, total })}</span>
      {slips.length > 0 && (
        <p class="row">
          {slips.map(({ item, ...cell }) => (
            <MarkChip key={item.id} {...cell}>
              <bdi>{labelOf(item)}</bdi>
            </MarkChip>
          ))}
        </p>
      )}
    </div>
  );
}

export function PupilPage(props: PupilProps): JSX.Element {
  const { register, pupil } = props;
  const rename = (): void =>
    void showDialog(t('rename'), (close) => <Rename {...props} close={close} />);
  const all = useRecords(RESULT_RECORDS, () => readResults(register), [register.id]);
  const own = all?.filter((result) => result.pupil === pupil.id);
  const back = <BackLink to={classRoute(register.id)} label={register.name} />;
  return (
    <Page title={pupil.name} tools={back}>
      <Legend />
      {own &&
        register.homework.map((homework) => {
          const week = own.filter((result) => result.homework === homework.id);
          const rows = rowsOf([pupil], week).flatMap(({ result }) => result ?? []);
          return (
            <section key={homework.id} class="panel stack section">
              <h2 class="row spread class-week">
                <a href={`#/${weekRoute(homework)}`}>
                  <bdi>{homework.title}</bdi>
                </a>{' '}
                <small class="small-print">{dueText(homework)}</small>
              </h2>
              {rows.length === 0 && <p class="quiet">{t('notHandedIn')}</p>}
              {rows.map((result, index) => (
                <div key={result.seed} class="stack">
                  {rows.length > 1 && <h3>{t('attempt', { number: index + 1 })}</h3>}
                  {gamesOf(homework).map((game) => (
                    <GameScore key={game} {...{ homework, result, game }} />
                  ))}
                </div>
              ))}
            </section>
          );
        })}
      <div class="row class-foot">
        <Button kind="quiet" icon={pencil} onClick={rename}>
          {t('rename')}
        </Button>
        {pupil.senders.map((sender, index, { length }) => (
          <Button key={sender} kind="quiet" icon={swap} onClick={() => void settle(props, sender)}>
            {t('settle.move')}
            {length > 1 && ` · ${t('settle.device', { number: index + 1 })}`}
          </Button>
        ))}
        <DeletePupil pupil={pupil} leave={classRoute(register.id)} />
      </div>
    </Page>
  );
}
