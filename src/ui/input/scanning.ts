import { usableControls } from './controls.ts';
import { act } from './intents.ts';
import './scanning.css';

/** With more controls than this, rows are offered first, and then the chosen row's controls. */
const FEW = 7;
/** Scanning waits this long after a helper's tap or key, so as not to take the focus from them. */
const COURTESY_MILLIS = 5000;

/** Neighbours in the page's order that stand side by side on the screen. */
function rowsOf(controls: readonly HTMLElement[]): HTMLElement[][] {
  if (controls.length <= FEW) return controls.map((control) => [control]);
  const rows: HTMLElement[][] = [];
  let last: DOMRect | undefined;
  for (const control of controls) {
    const box = control.getBoundingClientRect();
    const middle = box.top + box.height / 2;
    if (last && middle > last.top && middle < last.bottom) rows.at(-1)?.push(control);
    else rows.push([control]);
    last = box;
  }
  return rows;
}

/** A highlight that steps through what can be pressed. */
class Scan {
  private lit: HTMLElement[] = [];
  /** The controls still to come in the row that was chosen. */
  private rest: HTMLElement[] = [];

  step(): void {
    const controls = usableControls();
    this.rest = this.rest.filter((control) => controls.includes(control));
    if (this.rest.length > 0) return this.light(this.rest.splice(0, 1));
    const rows = rowsOf(controls);
    const last = this.lit.at(-1);
    const follows = ([first]: HTMLElement[]): boolean =>
      Boolean(
        last?.isConnected &&
        first &&
        last.compareDocumentPosition(first) & Node.DOCUMENT_POSITION_FOLLOWING,
      );
    // With nothing to go on from, the board is a better start than the top bar.
    const start = last?.isConnected ? undefined : rows.find(([first]) => first?.closest('main'));
    this.light(rows.find(follows) ?? start ?? rows[0] ?? []);
  }

  choose(): void {
    const [first, ...others] = this.lit;
    if (!first || !usableControls().includes(first)) return this.step();
    this.rest = others;
    this.light([first]);
    if (others.length === 0) act('select');
  }

  light(controls: HTMLElement[]): void {
    for (const control of this.lit) delete control.dataset.scanned;
    this.lit = controls;
    for (const control of controls) control.dataset.scanned = '';
    controls[0]?.focus();
  }
}

/**
 * Switches arrive as Space and Enter. With two, Space steps and Enter chooses. With one, the
 * highlight steps every `millis` and either key chooses. Returns the way to stop.
 */
export function startScanning(switches: 'one' | 'two', millis: number): () => void {
  const scan = new Scan();
  const stopping = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function stepAfter(wait: number): void {
    clearTimeout(timer);
    if (switches === 'two') return;
    timer = setTimeout(() => {
      if (!document.hidden) scan.step();
      stepAfter(millis);
    }, wait);
  }

  function onKey(event: KeyboardEvent): void {
    const { target, key, type, repeat } = event;
    const typing = target instanceof Element && target.matches('textarea, .input:not(select)');
    if ((key !== ' ' && key !== 'Enter') || (typing && (target as HTMLInputElement).value !== ''))
      return stepAfter(COURTESY_MILLIS);
    event.preventDefault();
    event.stopPropagation();
    if (type === 'keyup' || repeat) return;
    if (switches === 'two' && key === ' ') scan.step();
    else scan.choose();
    stepAfter(millis);
  }

  const options = { capture: true, signal: stopping.signal };
  addEventListener('keydown', onKey, options);
  addEventListener('keyup', onKey, options);
  addEventListener('pointerdown', () => stepAfter(COURTESY_MILLIS), options);
  stepAfter(millis);
  return () => {
    stopping.abort();
    clearTimeout(timer);
    scan.light([]);
  };
}
