import { useLayoutEffect, useRef } from 'preact/hooks';
import { addShortcuts, type Shortcut } from '../../platform/shortcuts.ts';

/**
 * What a mode may withhold. `hint` shows a move and `solver` plays them. `newGame` leaves this deal
 * for one of the player's choice, and `next` goes on to the mode's next one. With `options`, every
 * deal here follows the player's own options.
 */
export type Offer = 'hint' | 'solver' | 'newGame' | 'next' | 'options';

/** Something a player can do, defined once for buttons, menus and keys. */
export interface Command extends Shortcut {
  /** A path from `icon:NAME`. */
  readonly icon?: string;
  /** Makes it a toggle, or one of a submenu's choices. */
  readonly checked?: boolean;
  /** The button that a player most likely wants next. */
  readonly primary?: boolean;
  /** The frame leaves it out, keys and all, where the mode does not offer this. */
  readonly needs?: Offer;
}

export interface Submenu {
  readonly label: string;
  readonly icon?: string;
  readonly items: readonly MenuItem[];
  readonly needs?: Offer;
}

export type MenuItem = Command | Submenu;

export function commandsIn(items: readonly MenuItem[]): Command[] {
  return items.flatMap((item) => ('items' in item ? commandsIn(item.items) : [item]));
}

/** Binds keys while the component is shown. The frame does this for its own commands. */
export function useShortcuts(shortcuts: readonly Shortcut[]): void {
  const latest = useRef(shortcuts);
  latest.current = shortcuts;
  useLayoutEffect(() => addShortcuts(() => latest.current), []);
}
