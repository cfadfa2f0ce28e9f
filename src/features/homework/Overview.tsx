// A pupil's view of one homework: its steps, and then handing it in.
import again from 'icon:arrow-counter-clockwise';
import check from 'icon:check';
import checks from 'icon:checks';
import offline from 'icon:cloud-slash';
import download from 'icon:download-simple';
import link from 'icon:link';
import plane from 'icon:paper-plane-tilt';
import cheer from 'picture:star-struck';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { mediaAddress } from '../../content/sets/media.ts';
import { storedMediaId } from '../../content/sets/set.ts';
import { saveFile } from '../../platform/files.ts';
import { explain, formatNumber } from '../../platform/messages.ts';
import { addressOf, navigate } from '../../platform/navigation.ts';
import { setsText as sets, homeworkText as t } from '../../platform/texts.ts';
import { Button, Buttons } from '../../ui/controls/Button.tsx';
import { shareText } from '../../ui/overlays/copy.tsx';
import { Choice } from '../../ui/controls/fields.tsx';
import { Icon } from '../../ui/controls/Icon.tsx';
import { QrCode, qrFit } from '../../ui/controls/QrCode.tsx';
import { Warning } from '../../ui/controls/Warning.tsx';
import { Page } from '../../ui/frame/Page.tsx';
import { SetFront } from '../../ui/sets/SetCover.tsx';
import { today } from '../../play/daily/dailies.ts';
import { gameCalled } from '../../play/games.ts';
import { pins } from '../../play/pins/records.ts';
import { activityName, beginAttempt, dueText, type Work } from './attempts.ts';
import { makeHandInCode } from './hand-in.ts';
import { homeworkRoute, type Homework } from './homework.ts';
import type { Standing } from './replay.ts';
import { roomCodeOf, useRefusal, type Sending } from './sending.ts';

const SENDING_ICONS = { waiting: offline, sent: plane, received: checks };

export function HomeworkHeading({ homework }: { readonly homework: Homework }): JSX.Element {
  return (
    <div>
      <h2>
        <bdi>{homework.title}</bdi>
      </h2>
      <p class="quiet">
        <bdi>{homework.className}</bdi> · {dueText(homework)}
      </p>
    </div>
  );
}

/** Says so while any of the teacher's photos or voices is missing from this device. */
function MissingMedia({ homework }: { readonly homework: Homework }): JSX.Element | null {
  const refs = homework.set.items.flatMap(({ picture = '', voice = '' }) => [picture, voice]);
  if (!refs.some((ref) => storedMediaId(ref) && mediaAddress(ref) === null)) return null;
  return <Warning text={t(roomCodeOf(homework) ? 'mediaComing' : 'mediaMissing')} />;
}

function Steps({ homework, standing }: { homework: Homework; standing: Standing }): JSX.Element {
  return (
    <ol class="homework-steps">
      {standing.activities.map((activity, index) => {
        const { id, done, total, isFinished } = activity;
        const accent = gameCalled(id)?.accent;
        const body = (
          <>
            <span class="step-number centred">
              {isFinished ? <Icon path={check} /> : formatNumber(index + 1)}
            </span>
            <span>{activityName(id)}</span>{' '}
            <small>{isFinished ? sets('done') : accent && sets('progress', { done, total })}</small>
          </>
        );
        return (
          <li key={id} data-finished={isFinished} style={accent && { '--accent': accent }}>
            {activity === standing.current ? (
              <a class="button button-primary" href={`#/${homeworkRoute(homework, 'do', id)}`}>
                {body}
              </a>
            ) : (
              <div>{body}</div>
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** The three ways to hand in with no relay: a QR code, a link and a file. */
function ByHand({ homework, all }: Pick<OverviewProps, 'homework' | 'all'>): JSX.Element | null {
  const [chosen, setChosen] = useState<number>();
  const begun = all.filter(({ games }, index) => index === 0 || games.length > 0);
  const attempt = begun.find((one) => one.attempt === chosen) ?? begun.at(-1);
  const code = useMemo(
    () => attempt && makeHandInCode(homework, attempt),
    [attempt?.seed, attempt?.games.length],
  );
  if (!attempt || !code) return null;
  if (!code.ok) return <Warning refusal text={explain(code.problem)} />;
  const address = addressOf(`hand-in/${code.value}`);
  const options = begun.map(({ attempt: value }) => ({ value, label: formatNumber(value) }));
  const save = (): void =>
    saveFile(`${attempt.name} - ${homework.title}.txt`, `${address}\n`, 'text/plain');
  const commands = [
    { label: t('handIn.link'), icon: link, primary: true, run: () => shareText(address) },
    { label: t('handIn.file'), icon: download, run: save },
  ];
  return (
    <div class="homework-by-hand qr-row row">
      <QrCode text={address} label={t('handIn.qr')} />
      <div class="stack">
        <p>{qrFit(address) === 'tooLong' ? sets('tooLongForQr') : t('handIn.how')}</p>
        {options.length > 1 && (
          <Choice
            label={t('attempt')}
            value={attempt.attempt}
            options={options}
            onChange={setChosen}
          />
        )}
        <Buttons commands={commands} />
      </div>
    </div>
  );
}

interface OverviewProps extends Pick<Work, 'all' | 'latest'> {
  readonly homework: Homework;
  readonly standing: Standing;
  readonly sending: Sending;
}

export function Overview(props: OverviewProps): JSX.Element {
  const { homework, all, latest, standing, sending } = props;
  const { name } = latest;
  const isFinished = !standing.current;
  const route = homeworkRoute(homework);
  const [showsByHand, setShowsByHand] = useState(false);
  const refusal = useRefusal(homework);
  const needsHand = isFinished && !sending;
  const mayGo = isFinished || homework.due < today.value;
  const notMe = (
    <a class="button button-quiet" href={`#/${homeworkRoute(homework, 'for')}`}>
      {t('notMe', { name })}
    </a>
  );
  function putAway(): void {
    pins.delete(latest.player, route);
    navigate('');
  }
  return (
    <Page title={t('title')} tools={notMe}>
      {isFinished && (
        <section class="panel stack homework-finished">
          <img src={cheer} alt="" />
          <h2>{t('finished', { name })}</h2>
          {refusal && <Warning text={refusal} />}
          {sending && (
            <p class="homework-sending inline" role="status" data-sending={sending}>
              <Icon path={SENDING_ICONS[sending]} /> {t(`sending.${sending}`)}
            </p>
          )}
          {needsHand && <ByHand homework={homework} all={all} />}
        </section>
      )}
      <SetFront set={homework.set}>
        <HomeworkHeading homework={homework} />
        <MissingMedia homework={homework} />
        <Steps homework={homework} standing={standing} />
        {isFinished && (
          <Button icon={again} onClick={() => void beginAttempt(homework, latest.attempt + 1)}>
            {t('again')}
          </Button>
        )}
      </SetFront>
      {!needsHand && (
        <details
          class="homework-more"
          onToggle={(event) => setShowsByHand(event.currentTarget.open)}
        >
          <summary>{t('handIn.byHand')}</summary>
          {showsByHand && <ByHand homework={homework} all={all} />}
        </details>
      )}
      {mayGo && pins.current.value.some((pin) => pin.route === route) && (
        <Button kind="quiet" onClick={putAway}>
          {t('putAway')}
        </Button>
      )}
    </Page>
  );
}
