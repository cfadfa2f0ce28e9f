import { signal } from '@preact/signals';
import { navigate } from '../../platform/navigation.ts';

/** What was typed or scanned. It may be a recovery sheet's key, so it stays out of the address. */
export const keyInHand = signal<string | undefined>(undefined);

export function bringKey(text: string, { replace = false } = {}): void {
  keyInHand.value = text;
  navigate('link', { replace });
}
