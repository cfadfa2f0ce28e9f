import { act, type Intent } from './intents.ts';

/** Buttons by their place in the standard layout: A, B, the shoulders and the cross. */
const BUTTONS: readonly (readonly [number, Intent])[] = [
  [0, 'select'],
  [1, 'back'],
  [4, 'previous'],
  [5, 'next'],
  [12, 'up'],
  [13, 'down'],
  [14, 'left'],
  [15, 'right'],
];

/** How far the stick must lean. */
const LEAN = 0.6;

function heldOn({ buttons, axes: [x = 0, y = 0] }: Gamepad): Intent[] {
  const held = BUTTONS.filter(([button]) => buttons[button]?.pressed).map(([, intent]) => intent);
  if (Math.hypot(x, y) < LEAN) return held;
  if (Math.abs(x) > Math.abs(y)) return [...held, x < 0 ? 'left' : 'right'];
  return [...held, y < 0 ? 'up' : 'down'];
}

const connected = (): Gamepad[] => navigator.getGamepads().filter((pad) => pad !== null);

let watching = false;

/** Gamepads send no events, so they are read each frame, for as long as one is connected. */
export function watchGamepads(): void {
  if (watching) return;
  // The press that connected the gamepad is ignored.
  let before = new Set(connected().flatMap(heldOn));
  const read = (): void => {
    const pads = connected();
    const held = new Set(pads.flatMap(heldOn));
    for (const intent of held) if (!before.has(intent)) act(intent);
    before = held;
    watching = pads.length > 0;
    if (watching) requestAnimationFrame(read);
  };
  read();
}
