import { language } from '../../../../platform/messages.ts';

/** A language's name in the player's own, where the browser knows it. */
export function languageName(tag: string): string | undefined {
  try {
    return new Intl.DisplayNames(language.value, { type: 'language', fallback: 'none' }).of(tag);
  } catch {
    return undefined;
  }
}
