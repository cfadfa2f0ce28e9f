import { navigate } from '../../platform/navigation.ts';

interface Handover<T> {
  /** Goes to a game, which starts on this. */
  readonly offer: (game: string, what: T, options?: { replace: boolean }) => void;
  /** What was offered to this game, once. */
  readonly take: (game: string) => T | undefined;
}

/** Carries something to play with, such as a word list, from a page to a game. */
export function handover<T>(): Handover<T> {
  let waiting: { readonly game: string; readonly what: T } | undefined;
  return {
    offer(game, what, options) {
      waiting = { game, what };
      navigate(game, options);
    },
    take(game) {
      const what = waiting?.game === game ? waiting.what : undefined;
      if (what) waiting = undefined;
      return what;
    },
  };
}
