import { describe, expect, it } from 'vitest';
import { fingerprint } from '../../engine/hash.ts';
import {
  ALL_FACES,
  DECK_IDS,
  DECKS,
  isPicture,
  pictureUrl,
  THEME_IDS,
  themeFaces,
} from './decks.ts';
import { decks as en } from '../../platform/messages/en.json';

function luminance(hex) {
  const [red, green, blue] = [1, 3, 5]
    .map((at) => parseInt(hex.slice(at, at + 2), 16) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

describe('decks', () => {
  it.each(DECK_IDS)('%s has 18 different pictures', (id) => {
    expect(new Set(DECKS[id].faces).size).toBe(18);
  });

  it('gives each theme eight pictures of its own', () => {
    expect(new Set([...THEME_IDS, 'emma'].flatMap(themeFaces)).size).toBe(7 * 8);
  });

  it.each(Object.entries(DECKS))('%s has text that is readable on its colour', (_, deck) => {
    const [dark, light] = [deck.colour, deck.ink].map(luminance).sort((a, b) => a - b);
    expect((light + 0.05) / (dark + 0.05)).toBeGreaterThanOrEqual(4.5);
  });

  it('names every deck and picture, and no two pictures alike', () => {
    const pictures = [...ALL_FACES].map((face) => `picture.${face}`);
    const decks = Object.keys(DECKS).map((id) => `deck.${id}`);
    expect(Object.keys(en).sort()).toEqual([...decks, ...pictures].sort());
    expect(new Set(pictures.map((key) => en[key])).size).toBe(pictures.length);
  });

  it('keeps the faces that saved games were dealt from', () => {
    const first = 'animals food travel toys spooky space history nature sea science emma';
    expect(fingerprint(first.split(' ').map((id) => DECKS[id].faces))).toMatchInlineSnapshot(
      `"05dpv2i1x62aiv"`,
    );
  });

  it('takes any other face for text', () => {
    expect(['fox', 'Fox', '7', '', 'constructor'].filter(isPicture)).toEqual(['fox']);
  });

  it('shows a picture in medium where it has no other style', () => {
    expect(pictureUrl('rocket', 'pixel')).toBe('pictures/pixel/rocket.svg');
    expect(pictureUrl('fox', 'pixel')).toBe('pictures/medium/fox.svg');
  });
});
