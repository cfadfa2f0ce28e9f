import { nearestTowards, STEPS } from './arrow-keys.ts';
import { firstAfter, likeliest, press, usableControls } from './controls.ts';

/** The actions of a switch or a gamepad. They work on every screen, with no code in the screen. */
export type Intent = keyof typeof ARROW_KEYS | 'next' | 'previous' | 'select' | 'back';

const ARROW_KEYS = { left: 'ArrowLeft', right: 'ArrowRight', up: 'ArrowUp', down: 'ArrowDown' };

const focused = (): HTMLElement => (document.activeElement ?? document.body) as HTMLElement;

/** Offers a key to the screen, and tells whether the screen used it. */
function offerKey(key: string): boolean {
  const event = new KeyboardEvent('keydown', { key, code: key, bubbles: true, cancelable: true });
  return !focused().dispatchEvent(event);
}

function goBack(): void {
  if (offerKey('Escape')) return;
  const dialog = focused().closest('dialog');
  if (dialog) dialog.dispatchEvent(new Event('cancel'));
  else document.querySelector<HTMLElement>('header a[href="#/"]')?.click();
}

/** As Tab does, so a board is one stop. */
function stepThrough(controls: HTMLElement[], forwards: boolean): void {
  const stops = controls.filter((control) => control.tabIndex >= 0 && control !== focused());
  const next = firstAfter(focused(), stops) ?? stops[0];
  (forwards ? next : next && stops.at(stops.indexOf(next) - 1))?.focus();
}

function steer(key: string, controls: HTMLElement[]): void {
  const step = STEPS[key];
  if (!step || offerKey(key)) return;
  const onControl = focused().matches('a, button, input, select, summary');
  const next = onControl ? nearestTowards(focused(), step, controls) : likeliest(controls);
  if (next) return next.focus();
  // Past the last control there may still be text to read.
  const scroller = focused().closest('dialog')?.querySelector('.dialog-body') ?? window;
  scroller.scrollBy(0, step[1] * 160);
}

export function act(intent: Intent): void {
  // Browsers draw no focus ring unless a key was pressed, so base.css draws one for this.
  document.documentElement.dataset.steered = '';
  const controls = usableControls();
  if (intent === 'back') goBack();
  else if (intent === 'next' || intent === 'previous') stepThrough(controls, intent === 'next');
  else if (intent !== 'select') steer(ARROW_KEYS[intent], controls);
  else if (controls.includes(focused())) press(focused());
  else likeliest(controls)?.focus();
}

addEventListener('pointerdown', () => delete document.documentElement.dataset.steered);
