import printer from 'icon:printer';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { players } from '../../data/players.ts';
import { RELAY_LIMITS } from '../../engine/relay.ts';
import { formatDate } from '../../platform/dates.ts';
import { addressOf, isLoopback, navigate } from '../../platform/navigation.ts';
import { linkText as t, setsText, togetherText } from '../../platform/texts.ts';
import { pictureOf, playerName } from '../../play/player-name.ts';
import type { Link } from '../../relay/link/link.ts';
import { linksOf } from '../../relay/link/links.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Logo } from '../../ui/controls/Icon.tsx';
import { QrCode } from '../../ui/controls/QrCode.tsx';
import { Warning } from '../../ui/controls/Warning.tsx';
import { useRedirect } from '../../ui/redirect.ts';
import { sheetsFor } from './choosing.tsx';
import { isChangingKey, noteSheet } from './linking.ts';
import './Sheets.css';
import { standingOf } from './standing.ts';
import { StandingLine } from './StandingLine.tsx';
import { Step } from './Step.tsx';

function Sheet({ link }: { readonly link: Link }): JSX.Element | undefined {
  const owner = players.value.find(({ id }) => id === link.player.value);
  const key = link.room.code;
  useLayoutEffect(() => noteSheet(link), [link]);
  return (
    owner && (
      <article class="recovery-sheet printable paper">
        <header class="spread">
          <span class="inline">
            <Logo /> Parlour
          </span>
          {formatDate(new Date(), { dateStyle: 'long' })}
        </header>
        <h2>
          <img src={pictureOf(owner)} alt="" />
          {t('sheet.of', { name: playerName(owner) })}
        </h2>
        <p>{t('sheet.does')}</p>
        <QrCode text={addressOf(`link/${key}`)} label={togetherText('invite.qr')} />
        <p>{t('sheet.how')}</p>
        <p class="recovery-address" dir="ltr" translate={false}>
          {addressOf('link')}
        </p>
        <p class="recovery-key" dir="ltr" translate={false}>
          {key}
        </p>
        <ul>
          <li>{t('sheet.secret')}</li>
          <li>{t('sheet.notCopy', { days: RELAY_LIMITS.roomIdleDays })}</li>
          <li>{t('sheet.ends')}</li>
        </ul>
      </article>
    )
  );
}

/** A page to print for each chosen player, since each has a key of their own. */
export function Sheets(): JSX.Element {
  const links = sheetsFor.value.flatMap((player) => linksOf(player).slice(0, 1));
  const isChanging = links.some(isChangingKey);
  const isSent = links.length > 0 && standingOf(links).mood === 'settled';
  useRedirect(sheetsFor.value.length === 0 && 'link');
  // Back must not show a key to whoever sits down next.
  useEffect(() => () => void (sheetsFor.value = []), []);
  return (
    <>
      <Step title={t('sheet')}>
        <StandingLine links={links} />
        <p role="status">{t(isSent ? 'sheet.ready' : 'sheet.wait')}</p>
        {isChanging && <Warning text={t('changingKey')} />}
        {isLoopback() && <Warning text={setsText('loopback')} command="parlour --host 0.0.0.0" />}
        <div class="row filled">
          <Button onClick={() => navigate('link', { replace: true })}>{t('done')}</Button>
          <Button kind="primary" icon={printer} disabled={isChanging} onClick={() => print()}>
            {t('sheet.print')}
          </Button>
        </div>
      </Step>
      {!isChanging && links.map((link) => <Sheet key={link.room.code} link={link} />)}
    </>
  );
}
