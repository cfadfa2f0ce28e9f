// How the table looks: the player's settings, and each theme's colours.
import * as v from 'valibot';
import { DECKS } from '../../../content/decks/decks.ts';
import { reducedMotion } from '../../../data/preferences.ts';
import { playerSettings } from '../../../data/settings.ts';
import type { Theme } from '../themes.ts';

export const PICTURE_CHOICES = ['low', 'medium', 'high', 'pixel'] as const;

/** Reset clears these. Cards read them wherever they are drawn, with or without a host. */
export const settings = playerSettings(
  'memoria',
  v.object({
    welcomed: v.optional(v.boolean(), false),
    pictures: v.optional(v.picklist(PICTURE_CHOICES), 'medium'),
    logo: v.optional(v.boolean(), true),
    background: v.optional(v.boolean(), false),
    /** The id of the game in which the light/dark switch has overridden that background. */
    plainGame: v.optional(v.string(), ''),
    still: v.optional(v.boolean(), false),
  }),
);

export function isStill(): boolean {
  return settings.value.still || reducedMotion.value;
}

const OTHERS = {
  mixed: { colour: '#6a3fc4', ink: '#ffffff' },
  mono: { colour: '#4a4a4a', ink: '#ffffff' },
  own: { colour: '#6a3fc4', ink: '#ffffff' },
};

const RAINBOW = ['history', 'spooky', 'science', 'space', 'sea', 'nature'] as const;
const BLEND = `radial-gradient(circle at 50% 38%, ${RAINBOW.map((id) => DECKS[id].colour).join()})`;

/** A theme's colours, as the custom properties that the styles read. */
export function paletteOf(theme: Theme): Record<string, string> {
  const { colour, ink } = { ...DECKS, ...OTHERS }[theme];
  return {
    '--theme': colour,
    '--theme-ink': ink,
    '--theme-fill': theme === 'mixed' ? BLEND : colour,
  };
}
