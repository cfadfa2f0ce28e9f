import { useLayoutEffect } from 'preact/hooks';

/** Gives the page a game's colour. It goes on the root, so that dialogs take it too. */
export function useAccent(accent: string): void {
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    style.setProperty('--accent', accent);
    return () => void style.removeProperty('--accent');
  }, [accent]);
}
