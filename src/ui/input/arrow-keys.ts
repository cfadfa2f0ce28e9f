import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

export const STEPS: Readonly<Record<string, readonly [number, number] | undefined>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function centreOf(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** The element that lies most nearly in a direction on the screen, however they are laid out. */
export function nearestTowards(
  from: HTMLElement,
  [dx, dy]: readonly [number, number],
  candidates: readonly HTMLElement[],
): HTMLElement | undefined {
  const [fromX, fromY] = centreOf(from);
  const clearance = Math.min(from.offsetWidth, from.offsetHeight) / 3;
  const ahead = candidates.flatMap((element) => {
    const [x, y] = centreOf(element);
    const along = (x - fromX) * dx + (y - fromY) * dy;
    const across = Math.abs((x - fromX) * dy + (y - fromY) * dx);
    return along > clearance ? [{ element, cost: along + across * 4 }] : [];
  });
  return ahead.sort((a, b) => a.cost - b.cost)[0]?.element;
}

/** A container's key handler: arrows, Home and End move the focus among its `selector`s. */
export function moveFocus(event: KeyboardEvent, selector: string): void {
  if (event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
  const items = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>(selector)];
  const step = STEPS[event.key];
  if (!step && event.key !== 'Home' && event.key !== 'End') return;
  event.preventDefault();
  if (step) nearestTowards(event.target as HTMLElement, step, items)?.focus();
  else items.at(event.key === 'Home' ? 0 : -1)?.focus();
}

const ITEMS = 'button, select';

/** It is kept outside the component's state, so that a tap causes no render. */
function setTabStop(group: HTMLElement, stop: EventTarget | null): void {
  for (const item of group.querySelectorAll(ITEMS)) {
    const wanted = item === stop ? '0' : '-1';
    if (item.getAttribute('tabindex') !== wanted) item.setAttribute('tabindex', wanted);
  }
}

interface ArrowKeys {
  readonly ref: RefObject<HTMLDivElement | null>;
  readonly onKeyDown: (event: KeyboardEvent) => void;
  readonly onFocusIn: (event: FocusEvent) => void;
}

/** Spread on a group of buttons, this makes it one Tab stop, with arrow keys inside it. */
export function useArrowKeys(): ArrowKeys {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const group = ref.current;
    if (group)
      setTabStop(group, group.querySelector('[tabindex="0"]') ?? group.querySelector(ITEMS));
  });
  return {
    ref,
    onKeyDown: (event) => moveFocus(event, ITEMS),
    onFocusIn: ({ currentTarget, target }) => setTabStop(currentTarget as HTMLElement, target),
  };
}
