import { expect, test } from 'vitest';
import { randomFor } from '../../engine/random.ts';
import { dealPhotos } from './deal.ts';
import { parseFace } from './faces.ts';
import { faceOf, parseSetup } from './setup.ts';

function dealt(captions: string[], withCaptions: boolean) {
  const photos = captions.map((caption, index) => ({ id: `p${index}`, caption }));
  const cards = dealPhotos(
    { id: 'd', title: '', photos, changedAt: 0 },
    withCaptions,
    8,
    randomFor(1),
  );
  expect(parseSetup({ cards }).ok).toBe(true);
  return cards.map(faceOf).sort();
}

test('two photos make a game of two pairs', () => {
  expect(dealt(['', ''], false)).toEqual(['photo:1:p0', 'photo:1:p0', 'photo:2:p1', 'photo:2:p1']);
});

test('a caption stays text, is dealt once, and is needed', () => {
  const shown = dealt(['Gran', ' Gran', ' ', 'fox', 'photo:1:p0'], true).map(parseFace);
  expect(shown.flatMap(({ text }) => text ?? []).sort()).toEqual(['Gran', 'fox', 'photo:1:p0']);
  expect(shown.filter(({ kind }) => kind === 'photo')).toHaveLength(3);
});
