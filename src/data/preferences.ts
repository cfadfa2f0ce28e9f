import { computed } from '@preact/signals';
import * as v from 'valibot';
import { mediaSignal } from '../platform/media-query.ts';
import { playerSettings } from './settings.ts';

/** What the current player prefers in every game. */
export const preferences = playerSettings(
  'parlour',
  v.object({
    theme: v.optional(v.picklist(['system', 'light', 'dark']), 'system'),
    /** '' follows the browser. */
    language: v.optional(v.string(), ''),
    motion: v.optional(v.picklist(['system', 'reduced', 'full']), 'system'),
    effects: v.optional(v.boolean(), false),
    music: v.optional(v.boolean(), false),
    letterShortcuts: v.optional(v.boolean(), true),
    readAloud: v.optional(v.boolean(), false),
    scanning: v.optional(v.picklist(['off', 'one', 'two']), 'off'),
    scanMillis: v.optional(v.number(), 1500),
    gentle: v.optional(v.boolean(), false),
    /** A finished gentle game earns a star, for a young child. */
    rewardStars: v.optional(v.boolean(), false),
    guarded: v.optional(v.boolean(), false),
  }),
);

export const gentle = computed(() => preferences.value.gentle);

const systemIsDark = mediaSignal('(prefers-color-scheme: dark)');
const systemReducesMotion = mediaSignal('(prefers-reduced-motion: reduce)');

export const isDark = computed(() => {
  const { theme } = preferences.value;
  return theme === 'system' ? systemIsDark.value : theme === 'dark';
});

export const reducedMotion = computed(() => {
  const { motion } = preferences.value;
  return motion === 'system' ? systemReducesMotion.value : motion === 'reduced';
});
