import { signal, type Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { activeShortcuts, formatKeys, type Shortcut } from '../../../../platform/shortcuts.ts';
import { Button } from '../../../../ui/controls/Button.tsx';
import { announce } from '../../../../ui/overlays/say.ts';
import { settings } from '../settings.ts';
import { t } from '../text.ts';
import { bindingOf, faultOf } from './key-bindings.ts';
import { showSettings } from './SettingsDialog.tsx';

/** The command that is waiting for its keys, and what was wrong with the last ones tried. */
interface Editing {
  readonly id: string;
  readonly refusal?: string;
  /** Keys that another command has. */
  readonly contested?: string;
}

interface ShortcutsProps {
  /** Gives the commands by id, with the keys that they have now. */
  readonly current: () => Readonly<Record<string, Shortcut>>;
  readonly waiting: Signal<Editing | undefined>;
}

export function configureShortcuts(current: ShortcutsProps['current']): void {
  const waiting = signal<Editing | undefined>(undefined);
  function reset(): void {
    settings.update({ shortcuts: {} });
    waiting.value = undefined;
  }
  void showSettings('shortcuts', reset, <Shortcuts current={current} waiting={waiting} />);
}

function Shortcuts({ current, waiting }: ShortcutsProps): JSX.Element {
  const editing = waiting.value;
  const setEditing = (next: Editing | undefined): void => void (waiting.value = next);
  const commands = current();
  const ids = Object.keys(commands);
  const keysOf = (id: string): readonly string[] => commands[id]?.keys ?? [];
  const isSame = (a: string, b: string): boolean => formatKeys(a) === formatKeys(b);
  const ownerOf = (binding: string): string | undefined =>
    ids.find((id) => keysOf(id).some((keys) => isSame(keys, binding)));

  /** Gives a command these keys or none, taking them from any other. */
  function bind(id: string, binding?: string): void {
    const owner = binding && ownerOf(binding);
    const taken = owner && { [owner]: keysOf(owner).filter((keys) => !isSame(keys, binding)) };
    const shortcuts = { ...settings.value.shortcuts, ...taken, [id]: binding ? [binding] : [] };
    settings.update({ shortcuts });
    setEditing(undefined);
    document.getElementById(`shortcut-${id}`)?.focus();
    announce(binding ? formatKeys(binding) : t('shortcuts.none'));
  }

  function record(id: string, event: KeyboardEvent): void {
    const binding = bindingOf(event);
    if (editing?.id !== id || !binding || /^(Shift\+)?Tab$/.test(binding)) return;
    event.preventDefault();
    if (binding === 'Escape') return setEditing(undefined);
    if (binding === 'Backspace' || binding === 'Delete') return bind(id);
    const [keys, fault, owner] = [formatKeys(binding), faultOf(binding), ownerOf(binding)];
    if (fault) return setEditing({ id, refusal: t(`shortcuts.${fault}`, { keys }) });
    // The frame's own keys count too, but cannot be taken from it.
    const rival = activeShortcuts().find((other) =>
      other.keys?.some((key) => isSame(key, binding)),
    );
    if (!rival || owner === id) return bind(id, binding);
    const refusal = t('shortcuts.taken', { keys, command: rival.label });
    setEditing({ id, refusal, ...(owner && { contested: binding }) });
  }

  return (
    <>
      <p class="quiet">{t('shortcuts.how')}</p>
      <ul class="hangman-rows">
        {ids.map((id) => (
          <li key={id}>
            <button
              type="button"
              id={`shortcut-${id}`}
              class="hangman-shortcut"
              aria-pressed={editing?.id === id}
              onClick={({ currentTarget }) => {
                // Safari does not focus a button that is clicked.
                currentTarget.focus();
                setEditing(editing?.id === id ? undefined : { id });
              }}
              onKeyDown={(event) => record(id, event)}
            >
              <span>{commands[id]?.label}</span>{' '}
              {editing?.id === id ? t('shortcuts.press') : <Bound keys={keysOf(id)} />}
            </button>
            {editing?.id === id && editing.refusal && (
              <div class="hangman-refusal row">
                <p role="alert">{editing.refusal}</p>
                {editing.contested && (
                  <Button onClick={() => bind(id, editing.contested)}>
                    {t('shortcuts.reassign')}
                  </Button>
                )}
              </div>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}

function Bound({ keys: [first] }: { readonly keys: readonly string[] }): JSX.Element {
  if (!first) return <small class="quiet">{t('shortcuts.none')}</small>;
  return <kbd dir="ltr">{formatKeys(first)}</kbd>;
}
