import { OfflineAudioContext } from 'node-web-audio-api';
import { describe, expect, it, vi } from 'vitest';
import { EFFECTS } from './effects.ts';
import { createMixer } from './mixer.ts';
import { createMusicChannel, FADE_SECONDS } from './music-channel.ts';
import { keepPlaying, peak, record, sharpest } from './offline.test-support.ts';

const hum = (length, gain = 1) => [{ voice: 'pure', pitch: 57, at: 0, length, gain }];
const drone = () => ({ seconds: 20, notes: hum(20) });

function startDrone(mixer) {
  mixer.playMusic(drone, 0);
  keepPlaying(mixer, 0, 3);
}

describe('effects', () => {
  it.each(Object.keys(EFFECTS))(
    '%s is heard, leaves headroom and ends in silence',
    async (name) => {
      const sound = await record(3.5, (mixer) => mixer.playEffect(EFFECTS[name], 0, 0.01));
      expect(peak(sound())).toBeGreaterThan(0.08);
      expect(peak(sound())).toBeLessThan(0.55);
      expect(peak(sound(3))).toBeLessThan(1e-4);
    },
  );

  it('cuts the last effect short, without a click', async () => {
    const sound = await record(1, (mixer) => {
      mixer.playEffect({ notes: hum(1) }, 0, 0);
      mixer.playEffect({ notes: hum(1, 0) }, 0, 0.501);
    });
    expect(peak(sound(0.4, 0.5))).toBeGreaterThan(0.08);
    expect(peak(sound(0.53))).toBeLessThan(1e-4);
    expect(sharpest(sound())).toBeLessThan(0.002);
  });

  it('leaves out a touch during a tune, but not after it', async () => {
    const sound = await record(2, (mixer) => {
      mixer.playEffect({ kind: 'tune', notes: hum(1, 0) }, 0, 0);
      for (const now of [0.5, 1.5]) mixer.playEffect(EFFECTS.tap, 0, now);
    });
    expect(peak(sound(0, 1.4))).toBeLessThan(1e-4);
    expect(peak(sound(1.4))).toBeGreaterThan(0.08);
  });

  it('raises an effect by an octave in five steps', async () => {
    const wave = (await record(1, (mixer) => mixer.playEffect({ notes: hum(1) }, 5, 0)))();
    const cycles = wave.filter((sample, index) => sample > 0 && wave[index - 1] <= 0).length;
    expect(Math.abs(cycles - 440)).toBeLessThan(3);
  });
});

describe('music', () => {
  it('fades in, and fades out when switched off', async () => {
    const held = await record(7, startDrone);
    const sound = await record(7, (mixer) => {
      startDrone(mixer);
      mixer.playMusic(undefined, 3);
    });
    expect(peak(sound(0, 0.3))).toBeLessThan(peak(sound(2, 3)) / 3);
    const share = (from) => peak(sound(from, from + 0.3)) / peak(held(from, from + 0.3));
    expect(share(3)).toBeGreaterThan(0.8);
    expect(share(3.7)).toBeGreaterThan(0.3);
    expect(share(3.7)).toBeLessThan(0.75);
    expect(share(6.5)).toBeLessThan(0.001);
    expect(sharpest(sound())).toBeLessThan(0.002);
  });

  it('turns a fade round without a click when switched on again', async () => {
    const sound = await record(6, (mixer) => {
      startDrone(mixer);
      mixer.playMusic(undefined, 3);
      mixer.playMusic(drone, 3.701);
    });
    expect(peak(sound(5.5))).toBeGreaterThan(0.03);
    expect(sharpest(sound())).toBeLessThan(0.002);
  });

  it('makes way for a tune', async () => {
    const sound = await record(4, (mixer) => {
      startDrone(mixer);
      mixer.playEffect({ kind: 'tune', notes: hum(1, 0) }, 0, 3);
    });
    expect(peak(sound(3.2))).toBeLessThan(peak(sound(2, 3)) / 4);
  });

  it('lets the audio sleep once the last note has ended, even one that outlasts the fade', () => {
    const mixer = createMixer(new OfflineAudioContext(1, 128, 22_050));
    expect(mixer.advance(0)).toBe(false);
    startDrone(mixer);
    mixer.playMusic(undefined, 3);
    expect([4, 7, 20, 24].map((now) => mixer.advance(now))).toEqual([true, true, true, false]);
  });

  it('lets go of every track after fifty changes', () => {
    const output = new OfflineAudioContext(1, 128, 22_050).destination;
    const createGain = output.context.createGain.bind(output.context);
    const releases = [];
    output.context.createGain = () => {
      const node = createGain();
      releases.push(vi.spyOn(node, 'disconnect'));
      return node;
    };
    const channel = createMusicChannel(output);
    for (let now = 0; now < 50; now++) {
      channel.play(() => ({ seconds: 2, notes: [] }), now);
      channel.advance(now);
    }
    channel.play(undefined, 50);
    expect(channel.advance(50 + FADE_SECONDS)).toBe(false);
    expect(releases.map((release) => release.mock.calls.length)).toEqual(Array(50).fill(1));
  });
});
