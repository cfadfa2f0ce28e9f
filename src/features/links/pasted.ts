// An app on an iOS Home Screen is never opened by a link, so any link can be pasted into Parlour.
import { navigate } from '../../platform/navigation.ts';
import { isTextBox } from '../../ui/input/fall-through.ts';

/** The pages that the links in a text lead to, whichever site they name. */
export function routesIn(text: string): string[] {
  return Array.from(text.matchAll(/https?:\/\/[^\s#]+#\/(\S+)/g), ([, route = '']) => route);
}

/**
 * Opens a link that is pasted anywhere. In a text box it must stand alone, and a box that takes
 * links itself is marked `data-takes-links`.
 */
export function openPastedLinks(isRoute: (route: string) => boolean): void {
  addEventListener(
    'paste',
    (event) => {
      const text = event.clipboardData?.getData('text').trim() ?? '';
      const box = isTextBox(event.target) ? event.target : undefined;
      if (box && (/\s/.test(text) || box.closest('[data-takes-links]'))) return;
      const [route, ...more] = routesIn(text);
      if (!route || more.length > 0 || !isRoute(route)) return;
      event.preventDefault();
      event.stopPropagation();
      navigate(route);
    },
    true,
  );
}
