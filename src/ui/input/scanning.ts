import { firstAfter, usableControls } from './controls.ts';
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
  /** What could be pressed at the last press. */
  private before: Set<HTMLElement> | undefined;

  step(): void {
    const controls = usableControls();
    const { before } = this;
    this.before = undefined;
    const last = this.lit.at(-1);
    // Controls that a press has brought up, such as the places that a block can go, are highlighted
    // next.
    const fresh = before ? controls.filter((control) => !before.has(control)) : [];
    const onBoard = fresh.find((control) => control.matches('.frame-board *'));
    const main = fresh.find((control) => control.matches('.button-primary:not(dialog *)'));
    const wanted = main ?? onBoard;
    this.rest = this.rest.filter((control) => controls.includes(control));
    if (!wanted && this.rest.length > 0) return this.light(this.rest.splice(0, 1));
    this.rest = [];
    const onwards = last?.isConnected ? firstAfter(last, controls) : this.opening(controls);
    const start = wanted ?? onwards ?? controls[0];
    const row = rowsOf(controls).find((row) => start && row.includes(start)) ?? [];
    this.light(row.slice(start && row.indexOf(start)));
  }

  /** With nothing to go on from, the page's body is a better start than its top bar. */
  private opening(controls: HTMLElement[]): HTMLElement | undefined {
    return controls.find((control) => control.matches('main *'));
  }

  choose(): void {
    const controls = usableControls();
    const [first, ...others] = this.lit.filter((control) => controls.includes(control));
    if (!first) return this.step();
    this.light([first]);
    if (others.length > 0) return void (this.rest = others);
    this.before = new Set(controls);
    act('select');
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
  let typedAt = -Infinity;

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
    const isSwitch = key === ' ' || key === 'Enter';
    // In a text box, Space and Enter are text only while somebody is typing there.
    const inText = target instanceof Element && target.matches('textarea, .input:not(select)');
    if (!isSwitch) typedAt = performance.now();
    if (!isSwitch || (inText && performance.now() - typedAt < COURTESY_MILLIS))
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
