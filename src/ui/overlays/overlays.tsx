import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';

interface Overlay {
  readonly Content: () => ComponentChildren;
  readonly id: number;
  dismiss(): void;
}

const overlays = signal<readonly Overlay[]>([]);
let nextId = 0;

/**
 * Shows a dialog from anywhere, and settles with its answer: `undefined` if it was dismissed or the
 * player left the page. `render` is a component's body, so it follows the signals that it reads.
 */
export function openDialog<Answer = never>(
  render: (close: (answer?: Answer) => void) => ComponentChildren,
): Promise<Answer | undefined> {
  return new Promise((resolve) => {
    const id = nextId++;
    const close = (answer?: Answer): void => {
      overlays.value = overlays.peek().filter((overlay) => overlay.id !== id);
      resolve(answer);
    };
    overlays.value = [...overlays.peek(), { id, Content: () => render(close), dismiss: close }];
  });
}

export function closeDialogs(): void {
  for (const overlay of overlays.peek()) overlay.dismiss();
}

export function Overlays(): ComponentChildren {
  return overlays.value.map(({ id, Content }) => <Content key={id} />);
}
