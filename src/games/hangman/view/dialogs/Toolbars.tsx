import down from 'icon:arrow-down';
import up from 'icon:arrow-up';
import minus from 'icon:minus';
import plus from 'icon:plus';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from '../../../../ui/controls/Button.tsx';
import { Icon } from '../../../../ui/controls/Icon.tsx';
import { announce } from '../../../../ui/overlays/say.ts';
import type { Tool } from '../switchers.ts';
import { settings, USUAL_TOOLBAR } from '../settings.ts';
import { t } from '../text.ts';
import { showSettings } from './SettingsDialog.tsx';

const ICONS = { up, down, remove: minus, add: plus };
type Tools = Readonly<Record<string, Tool>>;
type Change = keyof typeof ICONS;

function changed(toolbar: readonly string[], id: string, change: Change): string[] {
  const others = toolbar.filter((other) => other !== id);
  if (change === 'remove') return others;
  const place = change === 'add' ? others.length : toolbar.indexOf(id) + (change === 'up' ? -1 : 1);
  return others.toSpliced(place, 0, id);
}

export function configureToolbars(offered: Tools): void {
  const reset = (): void => settings.update({ toolbar: USUAL_TOOLBAR });
  void showSettings('toolbars', reset, <Toolbars offered={offered} />);
}

function Toolbars({ offered }: { readonly offered: Tools }): JSX.Element {
  const tools = new Map(Object.entries(offered).filter(([, tool]) => tool.icon));
  const current = settings.value.toolbar.filter((id) => tools.has(id));
  const available = [...tools.keys()].filter((id) => !current.includes(id));
  // The focus follows a tool to its new place.
  const follow = useRef('');
  useLayoutEffect(() => {
    document.getElementById(follow.current)?.focus();
    follow.current = '';
  }, [current.join()]);

  function make(id: string, change: Change): void {
    const toolbar = changed(current, id, change);
    follow.current = `tool-${id}-${{ add: 'remove', remove: 'add', up: 'up', down: 'down' }[change]}`;
    settings.update({ toolbar });
    announce(toolbar.map((other) => tools.get(other)?.label).join(', '));
  }

  const list = (title: string, ids: readonly string[], changes: readonly Change[]): JSX.Element => (
    <section>
      <h3>{title}</h3>
      <ul class="hangman-rows" aria-label={title}>
        {ids.map((id, place) => (
          <li key={id}>
            <Icon path={tools.get(id)?.icon ?? ''} />
            <span class="hangman-row-name">{tools.get(id)?.label}</span>
            {changes.map((change) => (
              <IconButton
                key={change}
                id={`tool-${id}-${change}`}
                icon={ICONS[change]}
                label={t(`toolbars.${change}`, { name: tools.get(id)?.label ?? '' })}
                disabled={
                  change === 'up' ? place === 0 : change === 'down' && place === ids.length - 1
                }
                onClick={() => make(id, change)}
              />
            ))}
          </li>
        ))}
      </ul>
    </section>
  );
  return (
    <>
      {list(t('toolbars.current'), current, ['up', 'down', 'remove'])}
      {list(t('toolbars.available'), available, ['add'])}
    </>
  );
}
