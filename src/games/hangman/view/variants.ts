import { languageName, message } from '../../../platform/messages.ts';
import { t } from './t.ts';

export function variantName(variant: string): string {
  const [language = '', most] = variant.split('/');
  if (most === undefined) return languageName(language);
  const limit =
    most === 'gentle' ? message('ui.gentle') : t('missesAllowed', { count: Number(most) });
  return `${languageName(language)} · ${limit}`;
}
