import { message } from '../../../platform/messages.ts';
import { t } from './t.ts';

export function variantName(variant: string): string {
  const [mode, size] = variant.split('-');
  const name = mode === 'cat' || mode === 'classic' ? t(`mode.${mode}`) : message('ui.gentle');
  return `${name} · ${t('sizeOf', { size: Number(size) })}`;
}
