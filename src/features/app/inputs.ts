import { computed, effect } from '@preact/signals';
import { gentle, preferences } from '../../data/preferences.ts';
import { stopFallThrough } from '../../ui/input/fall-through.ts';
import { rescueFocus } from '../../ui/input/focus-rescue.ts';
import { onDemand } from '../../ui/loading.tsx';

const scanning = computed(() => preferences.value.scanning);
const scanMillis = computed(() => preferences.value.scanMillis);

/** Runs something loaded on demand until what this returns is called. */
function during<Module>(
  importing: Promise<Module>,
  start: (module: Module) => () => void,
): () => void {
  let wanted = true;
  let stop: (() => void) | undefined;
  onDemand(importing, (module) => (stop = wanted ? start(module) : undefined));
  return () => {
    wanted = false;
    stop?.();
  };
}

/** Brings in switches, a gamepad or steadied taps, for the players who use them. */
export function followInputs(): void {
  rescueFocus();
  stopFallThrough();
  effect(() => {
    const [switches, millis] = [scanning.value, scanMillis.value];
    if (switches === 'off') return undefined;
    return during(import('../../ui/input/scanning.ts'), (input) =>
      input.startScanning(switches, millis),
    );
  });
  effect(() =>
    gentle.value
      ? during(import('../../ui/input/steady-taps.ts'), (input) => input.steadyTaps())
      : undefined,
  );
  addEventListener('gamepadconnected', () =>
    onDemand(import('../../ui/input/gamepad.ts'), (input) => input.watchGamepads()),
  );
}
