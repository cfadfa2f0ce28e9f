import palette from 'icon:palette';
import shapes from 'icon:shapes';
import translate from 'icon:translate';
import { categoryName } from '../../../content/packs/names.ts';
import type { Command, Submenu } from '../../../ui/controls/command.ts';
import type { HangmanSession } from '../dealing.ts';
import { LOOKS, packLanguageOf, settings } from './settings.ts';
import { t } from './text.ts';
import { packs } from './words.ts';

/** A menu of which one item is chosen. On the toolbar it is a switcher. */
export interface Choices extends Submenu {
  readonly items: readonly Command[];
  readonly exclusive: true;
}

export type Switchers = Readonly<Record<'category' | 'language' | 'look', Choices>>;

/** What the toolbar can hold. */
export type Tool = Command | Choices;

/** Not every pack has every category, so its first may stand in. */
export function playLanguage(session: HangmanSession, language: string): void {
  const categories = packs.value.find((pack) => pack.language === language)?.categories ?? [];
  const category = categories.find(({ id }) => id === settings.value.category) ?? categories[0];
  void session.newGame({ language, ...(category && { category: category.id }) });
}

export function switchersFor(session: HangmanSession): Switchers {
  const isFromSet = session.game.peek()?.info.set !== undefined;
  const disabled = !session.offers('newGame');
  const wanted = packLanguageOf(settings.value);
  const pack = packs.value.find(({ language }) => language === wanted) ?? packs.value[0];
  const categories = (pack?.categories ?? []).map(({ id }) => ({
    label: categoryName(id),
    checked: !isFromSet && id === settings.value.category,
    disabled,
    run: () => void session.newGame({ category: id }),
  }));
  const languages = packs.value.map(({ language, name }) => ({
    label: name,
    checked: !isFromSet && language === pack?.language,
    disabled,
    run: () => playLanguage(session, language),
  }));
  const looks = LOOKS.map((look) => ({
    label: t(`look.${look}`),
    checked: look === settings.value.look,
    run: () => settings.update({ look }),
  }));
  const dealt = { exclusive: true, needs: 'newGame' } as const;
  return {
    category: { label: t('menu.category'), icon: shapes, items: categories, ...dealt },
    language: { label: t('menu.language'), icon: translate, items: languages, ...dealt },
    look: { label: t('menu.look'), icon: palette, items: looks, exclusive: true },
  };
}
