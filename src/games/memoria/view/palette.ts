import { DECKS } from '../../../content/decks/decks.ts';
import type { Theme } from '../themes.ts';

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
