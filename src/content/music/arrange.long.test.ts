import { describe, expect, it } from 'vitest';
import { keepPlaying, peak, record, sharpest } from '../../platform/audio/offline.test-support.ts';
import { BARS_IN_A_SECTION } from './arrange.ts';
import { SCORES, trackOf } from './tracks.ts';

/** Nine sections make the form, which then starts again. */
const LOOP = 9 * BARS_IN_A_SECTION;

function tenMinutesOf(id) {
  const bars = [];
  for (let time = 0; time < 600; time += bars.at(-1).seconds) bars.push(trackOf(id)(bars.length));
  return bars;
}

async function perform(bars) {
  const length = bars.reduce((sum, { seconds }) => sum + seconds, 0);
  return record(length, (mixer) => {
    mixer.playMusic((bar) => bars[bar] ?? { seconds: 9, notes: [] }, 0);
    keepPlaying(mixer, 0, length);
  });
}

describe.each(Object.keys(SCORES))('the music of %s', (id) => {
  it('plays no passage the same way twice in ten minutes', () => {
    const bars = tenMinutesOf(id).map(({ notes }) =>
      notes.map(({ voice, pitch }) => voice + pitch).join(),
    );
    const passages = Array.from(
      { length: Math.floor(bars.length / BARS_IN_A_SECTION) },
      (_, index) => bars.slice(index * BARS_IN_A_SECTION, (index + 1) * BARS_IN_A_SECTION).join(),
    );
    expect(new Set(passages).size).toBe(passages.length);
  });

  it('leaves headroom for an effect in its fullest bar', async () => {
    const bars = tenMinutesOf(id);
    const weights = bars.map(({ notes }) => notes.reduce((sum, { gain }) => sum + gain, 0));
    const fullest = weights.indexOf(Math.max(...weights));
    const sound = await perform([fullest - 1, fullest].map(trackOf(id)));
    expect(peak(sound())).toBeGreaterThan(0.08);
    expect(peak(sound())).toBeLessThan(0.45);
  });

  it('comes round without a click or a gap', async () => {
    const bars = [LOOP - 1, LOOP].map(trackOf(id));
    const seam = bars[0].seconds + 0.05;
    const sound = await perform(bars);
    expect(sharpest(sound(seam - 0.05, seam + 0.05))).toBeLessThan(peak(sound()) / 2);
    expect(peak(sound(seam - 0.05, seam))).toBeGreaterThan(0.001);
  });
});
