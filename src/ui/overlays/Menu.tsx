import caretLeft from 'icon:caret-left';
import caretRight from 'icon:caret-right';
import check from 'icon:check';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { formatKeys } from '../../platform/shortcuts.ts';
import { uiText as t } from '../../platform/texts.ts';
import { moveFocus } from '../input/arrow-keys.ts';
import type { MenuItem, Submenu } from '../controls/command.ts';
import { Dialog } from './Dialog.tsx';
import { Icon } from '../controls/Icon.tsx';
import './Menu.css';

interface MenuProps {
  /** A line is drawn between groups. */
  readonly groups: readonly (readonly MenuItem[])[];
  readonly onClose: () => void;
}

/** A sheet of commands. A submenu takes the sheet's place, which suits a thumb. */
export function Menu({ groups, onClose }: MenuProps): JSX.Element {
  const [trail, setTrail] = useState<readonly string[]>([]);
  const list = useRef<HTMLDivElement>(null);
  const submenu = submenuAt(groups.flat(), trail);
  useLayoutEffect(() => list.current?.querySelector('button')?.focus(), [trail]);

  function choose(item: MenuItem): void {
    if ('items' in item) return setTrail([...trail, item.label]);
    if (item.disabled) return;
    // Closing the element now lets the command move the focus, or open a dialog of its own.
    list.current?.closest('dialog')?.close();
    onClose();
    item.run();
  }

  return (
    <Dialog kind="menu" title={submenu?.label ?? t('menu')} onClose={onClose}>
      <div ref={list} class="menu" onKeyDown={(event) => moveFocus(event, 'button')}>
        {submenu && (
          <button type="button" class="menu-item" onClick={() => setTrail(trail.slice(0, -1))}>
            <span class="row mirrors">
              <Icon path={caretLeft} />
            </span>
            {t('back')}
          </button>
        )}
        {(submenu ? [submenu.items] : groups).map((items, index) => (
          <div class="menu-group" key={`${trail.length}/${index}`}>
            {items.map((item) => (
              <Row key={item.label} item={item} onChoose={() => choose(item)} />
            ))}
          </div>
        ))}
      </div>
    </Dialog>
  );
}

function submenuAt(items: readonly MenuItem[], trail: readonly string[]): Submenu | undefined {
  const [label, ...deeper] = trail;
  const found = items.find((item): item is Submenu => 'items' in item && item.label === label);
  return found && (submenuAt(found.items, deeper) ?? found);
}

function Row({ item, onChoose }: { item: MenuItem; onChoose: () => void }): JSX.Element {
  const command = 'items' in item ? undefined : item;
  const keys = command?.keys?.[0];
  return (
    <button
      type="button"
      class="menu-item"
      aria-pressed={command?.checked}
      aria-disabled={command?.disabled}
      onClick={onChoose}
    >
      {item.icon && <Icon path={item.icon} />}
      <span class="menu-label">{item.label}</span>
      {keys && <kbd aria-hidden="true">{formatKeys(keys)}</kbd>}
      {command?.checked && <Icon path={check} />}
      {!command && (
        <span class="row mirrors">
          <Icon path={caretRight} />
        </span>
      )}
    </button>
  );
}
