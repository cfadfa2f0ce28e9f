// Stops a double tap or a held key from pressing a control that its first press brought up.

/** Taps this close in time are one gesture. */
const GESTURE_MILLIS = 450;
const CONTROL = 'a, button, input, select, textarea, label, summary, dialog';

interface Tap {
  readonly x: number;
  readonly y: number;
  /** The control that the gesture began on. */
  readonly control: Element | null | undefined;
  readonly until: number;
}

const shield = Object.assign(document.createElement('div'), { className: 'tap-shield' });
let tap: Tap | undefined;
/** The page's controls have changed since the key that is held went down. */
let changedUnderKey = false;

export function isTextBox(target: EventTarget | null): target is HTMLElement {
  const box = 'textarea, input:not([type=checkbox], [type=radio], [type=range])';
  return target instanceof HTMLElement && target.matches(box);
}

function holdsControl(node: Node): boolean {
  return node instanceof Element && (node.matches(CONTROL) || node.querySelector(CONTROL) !== null);
}

/** Covers the spot until the gesture is over. Taps anywhere else go through. */
function cover({ x, y, until }: Tap, over: Element): void {
  shield.style.left = `${x}px`;
  shield.style.top = `${y}px`;
  // All that lies outside an open dialog is inert.
  (over.closest('dialog') ?? document.body).append(shield);
  for (const earlier of shield.getAnimations()) earlier.cancel();
  shield.animate(null, Math.max(until - now(), 0)).onfinish = () => shield.remove();
}

function now(): number {
  return Number(document.timeline.currentTime);
}

function onMutations(records: MutationRecord[]): void {
  const nodes = records.flatMap(({ addedNodes, removedNodes }) => [...addedNodes, ...removedNodes]);
  if (!nodes.some(holdsControl)) return;
  changedUnderKey = true;
  if (tap && now() <= tap.until) coverIfReplaced(tap);
}

function coverIfReplaced(tap: Tap): void {
  const over = document.elementFromPoint(tap.x, tap.y);
  const under = over?.closest(CONTROL);
  // A gap is covered too, because a browser gives a touch beside a control to that control.
  const isReplaced = under ? under !== tap.control : tap.control?.isConnected === false;
  if (over && isReplaced) cover(tap, over);
}

function onPointerUp({ clientX: x, clientY: y, target }: PointerEvent): void {
  const control = target === shield ? tap?.control : (target as Element).closest(CONTROL);
  tap = { x, y, control, until: now() + GESTURE_MILLIS };
  if (target === shield) cover(tap, shield);
}

function onKeyDown(event: KeyboardEvent): void {
  const { repeat, key, target } = event;
  tap = undefined;
  if (!repeat) return void (changedUnderKey = false);
  if (/^(Tab|Arrow|Page)/.test(key) || (isTextBox(target) && key !== 'Enter')) return;
  if (!changedUnderKey && key !== 'Enter' && key !== ' ') return;
  if (key === 'Enter' && target instanceof HTMLTextAreaElement) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function stopFallThrough(): void {
  addEventListener('pointerup', onPointerUp, true);
  addEventListener('keydown', onKeyDown, true);
  // Pressing the shield must not take the focus from the control that was just given it.
  shield.addEventListener('mousedown', (press) => press.preventDefault());
  new MutationObserver(onMutations).observe(document.body, { childList: true, subtree: true });
}
