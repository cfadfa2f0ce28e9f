import type { Plugin } from 'vite';

const ID = '\0lean-compat';

/** All that Zag's menus call. Its portal and store are imported with them, but never used. */
const SOURCE = `
import { options } from 'preact';
export { createPortal } from 'preact';
export { useLayoutEffect, useReducer } from 'preact/hooks';
export let Children, useSyncExternalStore;
export function flushSync(change) {
  const usual = options.debounceRendering;
  let render;
  options.debounceRendering = (pending) => (render = pending);
  try {
    change();
  } finally {
    options.debounceRendering = usual;
  }
  render?.();
}`;

/**
 * Stands in for `preact/compat`, which Zag imports. Once loaded, the real one rewrites the props of
 * every element in the app to match React's, so opening a menu would change how `onChange` and
 * `onFocus` behave on every page, and slow each move.
 */
export function leanCompat(): Plugin {
  return {
    name: 'lean-compat',
    enforce: 'pre',
    resolveId: (source) => (source === 'preact/compat' ? ID : undefined),
    load: (id) => (id === ID ? SOURCE : undefined),
  };
}
