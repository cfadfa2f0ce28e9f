import { t } from './t.ts';

export function variantName(variant: string): string {
  const [pairs, together] = variant.split('-');
  return t(together ? 'pairsTogether' : 'pairCount', { count: Number(pairs) });
}
