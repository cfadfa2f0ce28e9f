import { computed, signal } from '@preact/signals';
import { mediaSignal } from './media-query.ts';

/** No phone's screen is this many CSS pixels across, and no tablet's is fewer. */
const NARROWEST_TABLET = 560;

// An open keyboard can leave an upright phone's page wider than it is tall, but never this wide.
const wideTouchPage = mediaSignal(
  '(pointer: coarse) and (orientation: landscape) and (min-width: 500px)',
);

function screenIsSidewaysPhone(): boolean {
  const upright = 'orientation' in screen && screen.orientation.type.startsWith('portrait');
  return !upright && Math.min(screen.width, screen.height) < NARROWEST_TABLET;
}

const sidewaysScreen = signal(screenIsSidewaysPhone());
const check = (): void => void (sidewaysScreen.value = screenIsSidewaysPhone());
addEventListener('resize', check);
if ('orientation' in screen) screen.orientation.addEventListener('change', check);

/** A phone turned to landscape: never a desktop window or a tablet. */
export const phoneIsSideways = computed(() => wideTouchPage.value && sidewaysScreen.value);
