import link from 'icon:link';
import type { JSX } from 'preact';
import { addressOf, isLoopback } from '../../platform/navigation.ts';
import { togetherText as t } from '../../platform/texts.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { shareText } from '../../ui/overlays/copy.tsx';
import { QrCode } from '../../ui/controls/QrCode.tsx';
import { Warning } from '../../ui/controls/Warning.tsx';
import './Invitation.css';

interface InvitationProps {
  readonly code: string;
  readonly text: string;
  /** The page that the link opens. */
  readonly page?: 'join' | 'link';
}

/** The three ways into a room: its code, a QR code and a link. */
export function Invitation({ code, text, page = 'join' }: InvitationProps): JSX.Element {
  const address = addressOf(`${page}/${code}`);
  return (
    <div class="invitation qr-row row">
      {!isLoopback() && <QrCode text={address} label={t('invite.qr')} />}
      <div class="stack">
        <p class="quiet">{text}</p>
        <p class="invitation-code" dir="ltr" translate={false}>
          {code}
        </p>
        {isLoopback() ? (
          <Warning text={t('invite.loopback')} command="parlour --host 0.0.0.0" />
        ) : (
          <Button kind="primary" icon={link} onClick={() => void shareText(address)}>
            {t('invite.link')}
          </Button>
        )}
      </div>
    </div>
  );
}
