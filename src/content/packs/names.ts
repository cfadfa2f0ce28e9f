import { CATEGORY_IDS } from './pack.ts';
import { packsText as t } from '../../platform/texts.ts';

/** A category in the player's words. Any other text, such as a list's title, is left as it is. */
export function categoryName(category: string): string {
  const id = CATEGORY_IDS.find((known) => known === category);
  return id ? t(`category.${id}`) : category;
}
