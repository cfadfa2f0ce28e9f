// The ways to give homework out: a link, a QR code, and a slip for each pupil.
import link from 'icon:link';
import projector from 'icon:presentation';
import printer from 'icon:printer';
import type { JSX } from 'preact';
import { storedMediaOf } from '../../content/sets/set.ts';
import { addressOf, isLoopback, navigate } from '../../platform/navigation.ts';
import { setsText as sets, classText as t } from '../../platform/texts.ts';
import { BackLink } from '../../ui/controls/BackLink.tsx';
import { Buttons } from '../../ui/controls/Button.tsx';
import { copyLink } from '../../ui/overlays/copy.tsx';
import { QrCode, qrFit } from '../../ui/controls/QrCode.tsx';
import { Warning } from '../../ui/controls/Warning.tsx';
import { Page } from '../../ui/frame/Page.tsx';
import { dueText } from '../homework/attempts.ts';
import { homeworkRoute, type Homework } from '../homework/homework.ts';
import { HomeworkHeading } from '../homework/Overview.tsx';
import { roomCodeOf } from '../homework/sending.ts';
import { weekRoute } from './classes.ts';
import type { WeekProps } from './ResultsPage.tsx';
import './SlipsPage.css';
import { listed } from './table.ts';

/** A QR code holds the whole homework, unless that is dense and its room's code can stand for it. */
function addressToScan(homework: Homework, ...parts: string[]): string {
  const whole = addressOf(homeworkRoute(homework, ...parts));
  const room = roomCodeOf(homework);
  if (!room || qrFit(whole) === 'fits') return whole;
  return addressOf(homeworkRoute({ ...homework, code: room }, ...parts));
}

function Slip({ homework, name }: { homework: Homework; name: string }): JSX.Element {
  const room = roomCodeOf(homework);
  return (
    <li>
      <QrCode text={addressToScan(homework, 'for', name)} label={sets('qr')} />
      <div>
        <h3>
          <bdi>{name}</bdi>
        </h3>
        <p>
          <bdi>{homework.title}</bdi>
        </p>
        <p>{dueText(homework)}</p>
        {room && (
          <small dir="ltr">
            {addressOf('join')} <b>{room}</b>
          </small>
        )}
      </div>
    </li>
  );
}

export function SlipsPage({ register, homework }: WeekProps): JSX.Element {
  const address = addressToScan(homework);
  const fit = qrFit(address);
  const lacksMedia =
    !roomCodeOf(homework) && homework.set.items.some((item) => storedMediaOf(item).length > 0);
  const copy = (): Promise<void> => copyLink(homeworkRoute(homework));
  const commands = [
    { label: sets('copyLink'), icon: link, primary: true, run: copy },
    { label: t('printSlips'), icon: printer, disabled: fit === 'tooLong', run: () => print() },
    { label: t('lesson'), icon: projector, run: () => navigate(weekRoute(homework, 'lesson')) },
  ];
  const back = <BackLink to={weekRoute(homework)} label={t('results')} />;
  return (
    <Page wide title={t('share')} tools={back}>
      <section class="panel class-share qr-row row">
        <QrCode text={address} label={sets('qr')} />
        <div class="stack">
          <HomeworkHeading homework={homework} />
          <p>{t(roomCodeOf(homework) ? 'comesBack' : 'comesByHand')}</p>
          {isLoopback() && <Warning text={sets('loopback')} command="parlour --host 0.0.0.0" />}
          {fit !== 'fits' && <Warning text={sets(fit === 'dense' ? 'dense' : 'tooLongForQr')} />}
          {lacksMedia && <Warning text={t('sendMedia')} />}
          <div class="row class-actions">
            <Buttons commands={commands} />
          </div>
        </div>
      </section>
      {fit !== 'tooLong' && (
        <ul class="class-slips printable paper" aria-label={t('printSlips')}>
          {listed(register.pupils).map(({ id, name }) => (
            <Slip key={id} homework={homework} name={name} />
          ))}
        </ul>
      )}
    </Page>
  );
}
