// A class's own page: its homework week by week, and its pupils.
import devices from 'icon:devices';
import pencil from 'icon:pencil-simple';
import plus from 'icon:plus';
import tray from 'icon:tray-arrow-down';
import type { JSX } from 'preact';
import { navigate } from '../../platform/navigation.ts';
import { classText as t, linkText } from '../../platform/texts.ts';
import { BinLink } from '../../ui/controls/BinLink.tsx';
import { Button, Buttons } from '../../ui/controls/Button.tsx';
import { Shelf } from '../../ui/controls/Shelf.tsx';
import { Page } from '../../ui/frame/Page.tsx';
import { useRecords } from '../../ui/loading.tsx';
import { SetCover } from '../../ui/sets/SetCover.tsx';
import { StorageAdvice } from '../backup/StorageAdvice.tsx';
import { dueText } from '../homework/attempts.ts';
import { editClass } from './ClassForm.tsx';
import { classRoute, readResults, RESULT_RECORDS, weekRoute, type Register } from './classes.ts';
import { DeleteButton } from './DeleteButton.tsx';
import { openInbox } from './Inbox.tsx';
import { Unsettled } from './PupilPage.tsx';
import { classes } from './records.ts';
import { goSetWork } from './SetWorkPage.tsx';
import { handedIn, listed } from './table.ts';

function Weeks({ register }: { readonly register: Register }): JSX.Element | null {
  const all = useRecords(RESULT_RECORDS, () => readResults(register), [register.id]);
  if (!all) return null;
  const items = register.homework.map((homework) => {
    const week = all.filter((result) => result.homework === homework.id);
    return {
      href: `#/${weekRoute(homework)}`,
      title: homework.title,
      cover: <SetCover set={homework.set} />,
      facts: (
        <p class="quiet">
          {dueText(homework)}
          <br />
          {t('handedIn', handedIn(register.pupils, week))}
        </p>
      ),
    };
  });
  return <Shelf title={t('weeks')} items={items} />;
}

export function RegisterPage(props: { register: Register; all: Register[] }): JSX.Element {
  const { register, all } = props;
  const pupils = listed(register.pupils);
  const others = all.filter(({ id }) => id !== register.id);
  const commands = [
    { label: t('set'), icon: plus, primary: true, run: () => goSetWork(register.id) },
    { label: t('takeIn'), icon: tray, run: openInbox },
  ];
  return (
    <Page wide title={register.name}>
      <div class="row class-actions">
        <Buttons commands={commands} />
      </div>
      <Unsettled register={register} />
      <Weeks register={register} />
      <section class="panel stack section">
        <div class="row spread">
          <h2>{t('pupils', { count: pupils.length })}</h2>
          <Button icon={pencil} onClick={() => void editClass(register)}>
            {t('edit')}
          </Button>
        </div>
        <ul class="class-names row">
          {pupils.map(({ id, name }) => (
            <li key={id}>
              <a class="button" href={`#/${classRoute(register.id, id)}`}>
                <bdi>{name}</bdi>
              </a>
            </li>
          ))}
        </ul>
      </section>
      <StorageAdvice />
      <div class="row class-foot">
        {others.map(({ id, name }) => (
          <a key={id} class="button" href={`#/${classRoute(id)}`}>
            <bdi>{name}</bdi>
          </a>
        ))}
        <Button
          kind="quiet"
          icon={plus}
          onClick={() => void editClass().then((id) => id && navigate(classRoute(id)))}
        >
          {t('newClass')}
        </Button>
        <Button kind="quiet" icon={devices} onClick={() => navigate('link')}>
          {linkText('title')}
        </Button>
        <BinLink stores={['classes', 'class-pupils', 'class-homework']} />
        <DeleteButton
          name={register.name}
          records={classes}
          at={[register.player, register.id]}
          leave=""
        />
      </div>
    </Page>
  );
}
