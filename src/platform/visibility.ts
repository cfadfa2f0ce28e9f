import { signal } from '@preact/signals';

/** False while the tab is hidden. Clocks, timers and sound stop then. */
export const pageVisible = signal(!document.hidden);

document.addEventListener('visibilitychange', () => (pageVisible.value = !document.hidden));
