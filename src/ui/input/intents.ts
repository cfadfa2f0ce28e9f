import { nearestTowards, STEPS } from '../arrow-keys.ts';
import { press, usableControls } from './controls.ts';

/** What a switch or a gamepad can ask for. Every screen answers these, knowing nothing of either. */
export type Intent = keyof typeof ARROW_KEYS | 'next' | 'previous' | 'select' | 'back';

const ARROW_KEYS = { left: 'ArrowLeft', right: 'ArrowRight', up: 'ArrowUp', down: 'ArrowDown' };

/** Offers a key to the screen, and tells whether the screen used it. */
function offerKey(key: string): boolean {
  const event = new KeyboardEvent('keydown', { key, code: key, bubbles: true, cancelable: true });
  return !(document.activeElement ?? document.body).dispatchEvent(event);
}

function goBack(): void {
  if (offerKey('Escape')) return;
  const dialog = document.activeElement?.closest('dialog');
  if (dialog) dialog.dispatchEvent(new Event('cancel'));
  else document.querySelector<HTMLElement>('header a[href="#/"]')?.click();
}

export function act(intent: Intent): void {
  // Browsers draw no focus ring unless a key was pressed, so base.css draws one for this.
  document.documentElement.dataset.steered = '';
  const controls = usableControls();
  const focused = document.activeElement as HTMLElement;
  const index = controls.indexOf(focused);
  if (intent === 'back') goBack();
  else if (intent === 'select') index < 0 ? controls[0]?.focus() : press(focused);
  else if (intent === 'next') controls[(index + 1) % controls.length]?.focus();
  else if (intent === 'previous') controls.at(Math.max(index, 0) - 1)?.focus();
  else if (!offerKey(ARROW_KEYS[intent])) {
    const step = STEPS[ARROW_KEYS[intent]];
    (step && focused.matches('a, button, input, select')
      ? nearestTowards(focused, step, controls)
      : controls[0]
    )?.focus();
  }
}

addEventListener('pointerdown', () => delete document.documentElement.dataset.steered);
