import { DECKS, THEME_IDS, themeFaces, type DeckId } from '../../content/decks/decks.ts';

/** In the menu's order. */
export const THEMES = [...THEME_IDS, 'mixed', 'mono', 'emma'] as const;

export type MenuTheme = (typeof THEMES)[number];
/** `own` is a deck whose faces the setup names, such as a family's photos. */
export type Theme = MenuTheme | 'own';

export const SMALL_DECK = 8;
export const LARGE_DECK = 16;

/** What Mixed and Mono draw on. Emma's pictures stay hidden. */
export const ALL_PICTURES = THEME_IDS.flatMap(themeFaces);

const WHITE = ':white';

export function themesFor(playerName: string): MenuTheme[] {
  return THEMES.filter((theme) => theme !== 'emma' || playerName.trim().toLowerCase() === 'emma');
}

/** The three pictures that stand for a theme in the intro and the menu. */
export function previewOf(theme: DeckId): readonly string[] {
  return themeFaces(theme).slice(0, 3);
}

/** In Mixed, `rocket` is on its theme's colour and `rocket:white` is another card. */
export function onWhite(picture: string): string {
  return picture + WHITE;
}

export function parseCard(card: string, theme: Theme): { picture: string; white: boolean } {
  const white = theme === 'mixed' && card.endsWith(WHITE);
  return { picture: white ? card.slice(0, -WHITE.length) : card, white };
}

/** The theme that a picture comes from, which gives it its colour in Mixed. */
export function homeOf(picture: string): MenuTheme {
  return THEME_IDS.find((id) => DECKS[id].faces.includes(picture)) ?? 'emma';
}
