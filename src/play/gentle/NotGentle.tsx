import type { ComponentChildren } from 'preact';
import { gentle } from '../../data/preferences.ts';
import { useRedirect } from '../../ui/redirect.ts';
import { shownGames } from '../games.ts';

interface NotGentleProps {
  readonly game?: string;
  readonly children: ComponentChildren;
}

/** Games that can be lost are not for a gentle player, who is led to their own `game`, or home. */
export function NotGentle({ game, children }: NotGentleProps): ComponentChildren {
  const own = shownGames().find(({ id }) => id === game)?.id ?? '';
  useRedirect(gentle.value && own);
  return gentle.value ? null : children;
}
