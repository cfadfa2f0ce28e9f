import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { RouteProps } from '../../platform/navigation.ts';
import { linkText as t, settingsText } from '../../platform/texts.ts';
import { Guard } from '../../play/gentle/Guard.tsx';
import { parseLinkKey, parseRoomCode } from '../../relay/code.ts';
import { thisDevice, useRoom } from '../../relay/open-rooms.ts';
import { RELAY_URL } from '../../relay/site.ts';
import { BackLink } from '../../ui/controls/BackLink.tsx';
import { Page } from '../../ui/frame/Page.tsx';
import { useLoaded } from '../../ui/loading.tsx';
import { useRedirect } from '../../ui/redirect.ts';
import { BackupSection } from '../backup/BackupSection.tsx';
import { Arriving, TryAgain } from './Arriving.tsx';
import { Asking } from './Asking.tsx';
import { DevicesSection } from './DevicesSection.tsx';
import { Inviting } from './Inviting.tsx';
import { bringKey, keyInHand } from './key-in-hand.ts';
import { playersOffered } from './linking.ts';
import { Sheets } from './Sheets.tsx';
import { Step } from './Step.tsx';

function Introduction({ code }: { readonly code: string }): JSX.Element {
  const room = useRoom(code);
  const own = useLoaded(thisDevice, [])?.identity;
  const players = useMemo(() => playersOffered(code), []);
  if (!room || !own) return <Step title={t('standing.connecting')} />;
  return players ? <Inviting {...{ room, own, players }} /> : <Asking {...{ room, own }} />;
}

function Overview(): JSX.Element {
  return (
    <>
      <BackLink to="settings" label={settingsText('title')} />
      <DevicesSection title={t('yours')} />
      <BackupSection />
    </>
  );
}

function contentsAt(page: string, typed: string | undefined): JSX.Element | null {
  const code = parseRoomCode(page);
  if (!RELAY_URL) return <Overview />;
  if (page === 'sheet') return <Sheets />;
  if (code) return <Introduction key={code} code={code} />;
  if (typed === undefined) return <Overview />;
  if (parseRoomCode(typed)) return null;
  const parsed = parseLinkKey(typed) ?? 'notACode';
  if (typeof parsed === 'object') return <Arriving key={parsed.key} keys={[parsed.key]} />;
  return <TryAgain key={typed} reason={t(`problem.${parsed}`)} typed={typed} />;
}

/** `#/link` lists the devices and takes a code. `#/link/CODE` introduces one, and `#/link/KEY` recovers. */
export function LinkPage({ rest }: RouteProps): JSX.Element {
  // Anything else may be a key, or most of one, so it leaves the address.
  const isKey = rest !== '' && rest !== 'sheet' && !parseRoomCode(rest);
  useLayoutEffect(() => {
    if (isKey) bringKey(rest, { replace: true });
    else if (rest) keyInHand.value = undefined;
    scrollTo(0, 0);
  }, [rest]);
  const typedCode = rest === '' && parseRoomCode(keyInHand.value ?? '');
  useRedirect(typedCode && `link/${typedCode}`);
  useLayoutEffect(() => () => void (keyInHand.value = undefined), []);
  return (
    <Page title={t('title')}>
      <Guard>{contentsAt(rest, isKey ? rest : keyInHand.value)}</Guard>
    </Page>
  );
}
