import download from 'icon:download-simple';
import linkIcon from 'icon:link';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { makeSetCode } from '../../content/sets/link.ts';
import { storedMediaOf, type ItemSet } from '../../content/sets/set.ts';
import { addressOf, isLoopback } from '../../platform/navigation.ts';
import { setsText as t } from '../../platform/texts.ts';
import { BackLink } from '../../ui/controls/BackLink.tsx';
import { Button } from '../../ui/controls/Button.tsx';
import { copyLink } from '../../ui/overlays/copy.tsx';
import { Select } from '../../ui/controls/fields.tsx';
import { QrCode, qrFit } from '../../ui/controls/QrCode.tsx';
import { Warning } from '../../ui/controls/Warning.tsx';
import { Page } from '../../ui/frame/Page.tsx';
import { nameOf } from '../../play/games.ts';
import { exportSet } from './export.ts';
import { useGamesFor } from './games-for.ts';
import './SharePage.css';

interface LinkProps {
  readonly set: ItemSet;
  readonly page: string;
  readonly game: string;
  readonly onGame: (game: string) => void;
}

function LinkControls({ set, page, game, onGame }: LinkProps): JSX.Element {
  const games = useGamesFor(set)?.map(({ module }) => ({
    value: module.id,
    label: nameOf(module.id),
  }));
  const fit = qrFit(addressOf(page));
  return (
    <>
      {isLoopback() && <Warning text={t('loopback')} command="parlour --host 0.0.0.0" />}
      {fit !== 'fits' && <Warning text={t(fit === 'dense' ? 'dense' : 'tooLongForQr')} />}
      <Select
        label={t('opensIn')}
        value={game}
        options={[{ value: '', label: t('anyGame') }, ...(games ?? [])]}
        onChange={onGame}
      />
      <input
        class="input"
        aria-label={t('link')}
        dir="ltr"
        readOnly
        value={addressOf(page)}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button kind="primary" icon={linkIcon} onClick={() => void copyLink(page)}>
        {t('copyLink')}
      </Button>
      <small class="quiet">{t('holdsList')}</small>
    </>
  );
}

/** A set travels as a link and a QR code. With photos or voices of its own, it needs a file. */
export function SharePage(props: {
  set: ItemSet;
  section: string | undefined;
  back: string;
}): JSX.Element {
  const { set, section, back } = props;
  const [game, setGame] = useState('');
  const hasMedia = useMemo(() => set.items.some((item) => storedMediaOf(item).length > 0), [set]);
  const [wantsLink, setWantsLink] = useState(!hasMedia);
  const code = useMemo(() => makeSetCode({ set, game, section }), [set, game]);
  const page = code.ok && wantsLink ? `list/${code.value}` : undefined;
  const hasQr = page !== undefined && qrFit(addressOf(page)) !== 'tooLong';
  return (
    <Page title={t('share')} tools={<BackLink to={back} label={t('back')} />}>
      <div class="list-sharing row">
        {page && <QrCode text={addressOf(page)} label={t('qr')} />}
        <div class="panel stack">
          <div>
            {hasQr && <p class="quiet">{t('scan')}</p>}
            <h2>
              <bdi>{set.title}</bdi>
            </h2>
          </div>
          {hasMedia && <p>{t('mediaNeedFile')}</p>}
          {!hasMedia && !code.ok && <Warning text={t('tooLongForLink')} />}
          {page && <LinkControls set={set} page={page} game={game} onGame={setGame} />}
          <Button
            kind={page ? 'plain' : 'primary'}
            icon={download}
            onClick={() => void exportSet(set)}
          >
            {t('saveFile')}
          </Button>
          {!page && <small class="quiet">{t('saveNote')}</small>}
          {!page && code.ok && (
            <Button kind="quiet" icon={linkIcon} onClick={() => setWantsLink(true)}>
              {t('linkToWords')}
            </Button>
          )}
        </div>
      </div>
    </Page>
  );
}
