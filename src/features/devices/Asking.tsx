// The new device's side of an introduction.
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { explain } from '../../platform/messages.ts';
import { navigate } from '../../platform/navigation.ts';
import { linkText as t, uiText as ui } from '../../platform/texts.ts';
import { until } from '../../platform/watching.ts';
import { openRoom } from '../../relay/open-rooms.ts';
import type { Room } from '../../relay/room.ts';
import type { Identity } from '../../relay/seal.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Form } from '../../ui/controls/fields.tsx';
import { Warning } from '../../ui/controls/Warning.tsx';
import { useDelayed } from '../../ui/hooks.ts';
import { useRedirect } from '../../ui/redirect.ts';
import { Arriving, TryAgain } from './Arriving.tsx';
import { askToLink, guestStage, leaveIntroduction, numberFor } from './introduction.ts';
import { useDeviceName } from './NameField.tsx';
import { troubleIn } from './standing.ts';
import { ShortNumber, Step } from './Step.tsx';

/** The first device has this long to greet, before it is said to be away. */
const GREETING_MILLIS = 2000;

/** Once it is linked, it stays until the first device has seen that and has ended the room. */
async function leave(code: string, isLinked: boolean): Promise<void> {
  const { room, release } = await openRoom(code);
  if (isLinked) await until(() => !room.present.value.has(room.maker.value?.id ?? ''));
  leaveIntroduction(room);
  release();
}

export function Asking({ room, own }: { room: Room; own: Identity }): JSX.Element {
  const [name, nameField] = useDeviceName();
  const stage = guestStage(room, own);
  const keys = useRef<readonly string[]>(undefined);
  const isLinked = useRef(false);
  if (stage.at === 'answered') keys.current ??= stage.keys;
  const isAway = useDelayed(
    !room.present.value.has(room.maker.value?.id ?? ''),
    GREETING_MILLIS,
    false,
  );
  useRedirect(stage.at === 'otherRoom' && `join/${room.code}`);
  useEffect(() => void (stage.at === 'ended' && leave(room.code, false)), [stage.at]);
  useEffect(() => () => void leave(room.code, isLinked.current), []);
  // The first device ends the room as soon as two ask, which would hide the reason.
  const wasCrowded = useRef(false);
  wasCrowded.current ||= stage.at === 'crowded';

  if (keys.current) {
    return <Arriving keys={keys.current} name={name} onLinked={() => (isLinked.current = true)} />;
  }
  if (wasCrowded.current) return <TryAgain reason={t('problem.crowded')} />;
  if (stage.at === 'ended') return <TryAgain reason={t('problem.ended')} typed={room.code} />;
  const problem = troubleIn(room);
  const trouble = problem && <Warning refusal text={explain(problem)} />;
  const warning = trouble ?? (isAway && <Warning refusal text={t('problem.away')} />);
  if (stage.at === 'naming') {
    return (
      <Step title={t('naming')}>
        <Form onSubmit={() => askToLink(room, name)}>
          {nameField}
          {warning}
          <Button kind="primary" type="submit">
            {t('naming.ask')}
          </Button>
        </Form>
      </Step>
    );
  }
  if (stage.at !== 'asking') return <Step title={t('standing.connecting')}>{trouble}</Step>;
  return (
    <Step title={t('asking')}>
      <ShortNumber number={numberFor(stage.host, room.device)} />
      <p>{t('asking.text')}</p>
      {warning}
      <Button onClick={() => navigate('link', { replace: true })}>{ui('cancel')}</Button>
    </Step>
  );
}
