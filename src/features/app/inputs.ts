import { computed, effect } from '@preact/signals';
import { gentle, preferences } from '../../data/preferences.ts';
import { stopFallThrough } from '../../ui/input/fall-through.ts';
import { rescueFocus } from '../../ui/input/focus-rescue.ts';
import { watchGamepads } from '../../ui/input/gamepad.ts';
import { startScanning } from '../../ui/input/scanning.ts';
import { steadyTaps } from '../../ui/input/steady-taps.ts';

const scanning = computed(() => preferences.value.scanning);
const scanMillis = computed(() => preferences.value.scanMillis);

/** Starts switches, a gamepad or steadied taps, for the players who use them. */
export function followInputs(): void {
  rescueFocus();
  stopFallThrough();
  effect(() =>
    scanning.value === 'off' ? undefined : startScanning(scanning.value, scanMillis.value),
  );
  effect(() => (gentle.value ? steadyTaps() : undefined));
  addEventListener('gamepadconnected', watchGamepads);
}
