import { createContext, type ComponentChildren } from 'preact';
import { useContext } from 'preact/hooks';
import type { Command, MenuItem, Offer } from '../controls/command.ts';

/** What a game says of its ending. The play page adds the figures and the buttons. */
export interface EndingWords {
  readonly title: string;
  readonly text?: string | undefined;
  /** A line or two for Share that give nothing away, such as 🟩🟩⬛🟩. */
  readonly share?: string | undefined;
  /** At the player's own table: names the next step, and with `run` replaces it. */
  readonly next?: { readonly label: string; readonly run?: () => void } | undefined;
  /** After this many milliseconds the next game is dealt, unless the player reaches for the ending. */
  readonly movesOnAfter?: number | undefined;
  /** No confetti. */
  readonly still?: boolean | undefined;
}

/** The parts of the frame that are the same for every game. The play page provides them. */
export interface Chrome {
  readonly title: string;
  /** Only the board, the instruction and the buttons are shown. */
  readonly gentle: boolean;
  /** Copy a link, export, open. */
  readonly menu: readonly MenuItem[];
  /** What can be done with a finished game. Empty until then. */
  readonly afterwards: readonly Command[];
  /** Stands in a gentle frame's top bar, in place of the menu. */
  readonly dealAgain: (Command & { readonly icon: string }) | undefined;
  readonly banner: ComponentChildren;
  offers(offer: Offer): boolean;
  endingOf(words: EndingWords, shown: boolean): ComponentChildren;
  /** Announces the whole board. */
  readBoard(): void;
  showHelp(): void;
}

export const ChromeContext = createContext<Chrome | undefined>(undefined);

export function useChrome(): Chrome {
  const chrome = useContext(ChromeContext);
  if (!chrome) throw new Error('A game frame must be inside the play page.');
  return chrome;
}

/** These commands and submenus, less those that the mode withholds. */
export function offered<Item extends MenuItem>(chrome: Chrome, items: readonly Item[]): Item[] {
  return items
    .filter(({ needs }) => !needs || chrome.offers(needs))
    .map((item) => ('items' in item ? { ...item, items: offered(chrome, item.items) } : item));
}
