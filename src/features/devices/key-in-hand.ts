import { signal } from '@preact/signals';
import { navigate } from '../../platform/navigation.ts';

/** A recovery sheet's key as it was given. It is held here so that it stays out of the address. */
export const keyInHand = signal<string | undefined>(undefined);

export function bringKey(text: string, { replace = false } = {}): void {
  keyInHand.value = text;
  navigate('link', { replace });
}
