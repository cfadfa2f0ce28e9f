type Press = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'altKey' | 'metaKey' | 'shiftKey'>;

/** A page never hears these, or hears them too late to stop the browser. */
const KEPT_BY_BROWSER = /^((Control|Meta)\+(Shift\+)?(Key[TW]|Tab)|Meta\+Key[NQ]|Alt\+(F4|Tab))$/;

/** A key press in the notation of shortcuts. `undefined` while only modifiers are down. */
export function bindingOf(press: Press): string | undefined {
  if (['Control', 'Alt', 'AltGraph', 'Meta', 'Shift'].includes(press.key)) return undefined;
  const key = /^[a-z]$/i.test(press.key) ? `Key${press.key.toUpperCase()}` : press.code;
  const held = {
    Control: press.ctrlKey,
    Alt: press.altKey,
    Meta: press.metaKey,
    Shift: press.shiftKey,
  };
  const modifiers = Object.entries(held).flatMap(([name, isDown]) => (isDown ? [name] : []));
  return [...modifiers, key].join('+');
}

/** Why these keys cannot be a shortcut, if they cannot. */
export function faultOf(binding: string): 'plain' | 'kept' | undefined {
  if (KEPT_BY_BROWSER.test(binding)) return 'kept';
  return /^(Control|Alt|Meta)\+|(^|\+)F\d+$/.test(binding) ? undefined : 'plain';
}
