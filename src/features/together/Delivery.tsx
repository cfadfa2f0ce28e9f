import check from 'icon:checks';
import offline from 'icon:cloud-slash';
import sending from 'icon:paper-plane-tilt';
import type { JSX } from 'preact';
import { explain } from '../../platform/messages.ts';
import type { Room } from '../../relay/room.ts';
import { togetherText as t } from '../../platform/texts.ts';
import { Icon } from '../../ui/controls/Icon.tsx';
import { useDelayed } from '../../ui/hooks.ts';
import { useAnnounced } from '../../ui/overlays/say.ts';
import './Delivery.css';

/** A screen reader is not told of a connection that is back within this time. */
const BLIP_MILLIS = 2000;

/** Whether the relay has all that this device has played. */
export function Delivery({ room }: { readonly room: Room }): JSX.Element {
  const isOffline = room.status.value === 'offline';
  const [delivered, refusal] = [room.delivered.value, room.refusal.value];
  const unreached = refusal ? explain(refusal) : t(delivered ? 'offline' : 'undelivered');
  // "Kept" is shown only once the move has been stored.
  const text =
    refusal || (isOffline && room.kept.value) ? unreached : t(delivered ? 'delivered' : 'sending');
  useAnnounced(useDelayed(isOffline, BLIP_MILLIS) && isOffline ? unreached : undefined);
  return (
    <span class="delivery" data-offline={isOffline}>
      <Icon path={isOffline ? offline : delivered ? check : sending} />
      <span>{text}</span>
    </span>
  );
}
