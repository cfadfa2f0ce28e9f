import { t } from './t.ts';

export function variantName(variant: string): string {
  const [pairs, kind] = variant.split('-');
  const count = Number(pairs);
  if (kind === 'gentle') return t('pairsGentle', { count });
  return t(kind ? 'pairsTogether' : 'pairCount', { count });
}
