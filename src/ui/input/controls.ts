const CONTROLS =
  'a[href], button, summary, select, input:is([type=checkbox], [type=radio], [type=range])';

function isUsable(control: HTMLElement): boolean {
  if (control.matches(':disabled, [aria-disabled=true]') || control.closest('[inert]'))
    return false;
  return control.getClientRects().length > 0 && getComputedStyle(control).visibility === 'visible';
}

/** What can be pressed now: in the topmost dialog, or else on the page. */
export function usableControls(): HTMLElement[] {
  const dialogs = [...document.querySelectorAll('dialog:modal')];
  const scope =
    dialogs.findLast((dialog) => dialog.contains(document.activeElement)) ??
    dialogs.at(-1) ??
    document;
  return [...scope.querySelectorAll<HTMLElement>(CONTROLS)].filter(isUsable);
}

/** Presses a control. A list or a slider moves on by one, since a switch cannot open or drag it. */
export function press(control: HTMLElement): void {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + 1) % control.length;
  } else if (control instanceof HTMLInputElement && control.type === 'range') {
    if (control.value === control.max) control.value = control.min;
    else control.stepUp();
  } else {
    return control.click();
  }
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
}

/** The first of `controls` that comes after `element` in the page's order. */
export function firstAfter(
  element: Element,
  controls: readonly HTMLElement[],
): HTMLElement | undefined {
  return controls.find(
    (control) => element.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
}

/** Where to begin with nothing to go on from: the main button, else the board, else the top. */
export function likeliest(controls: readonly HTMLElement[]): HTMLElement | undefined {
  const first = (selector: string): HTMLElement | undefined =>
    controls.find((control) => control.matches(selector));
  return first('.button-primary') ?? first('.frame-board *') ?? first('main *') ?? controls[0];
}
