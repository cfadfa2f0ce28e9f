import caret from 'icon:caret-down';
import type { JSX } from 'preact';
import { categoryName } from '../../../../content/packs/names.ts';
import { mediaSignal } from '../../../../platform/media-query.ts';
import { CommandButton } from '../../../../ui/controls/Button.tsx';
import type { Submenu } from '../../../../ui/controls/command.ts';
import { Icon } from '../../../../ui/controls/Icon.tsx';
import { useArrowKeys } from '../../../../ui/input/arrow-keys.ts';
import type { GameSession } from '../../../contract.ts';
import type { HangmanInfo } from '../../info.ts';
import { settings } from '../settings.ts';
import { t } from '../text.ts';
import { MenuBar } from './MenuBar.tsx';
import type { Choices, Tool } from '../switchers.ts';

const isWide = mediaSignal('(min-width: 44rem) and (min-height: 32rem)');

interface BarsProps {
  readonly menus: readonly Submenu[];
  /** All that the toolbar could hold, by id. */
  readonly tools: Readonly<Partial<Record<string, Tool>>>;
}

/** The toolbar and, on a wide screen, the menu bar. */
export function Bars({ menus, tools }: BarsProps): JSX.Element | null {
  const { showToolbar, toolbar } = settings.value;
  const shown = showToolbar ? toolbar.flatMap((id) => tools[id] ?? []) : [];
  if (!isWide.value && shown.length === 0) return null;
  return (
    <nav class="hangman-bars raised">
      {isWide.value && <MenuBar menus={menus} />}
      {shown.length > 0 && <Toolbar tools={shown} />}
    </nav>
  );
}

interface StatusBarProps {
  readonly session: Pick<GameSession, 'tallies'>;
  readonly info: HangmanInfo | undefined;
}

export function StatusBar({ session, info }: StatusBarProps): JSX.Element {
  const total = (of: 'wins' | 'played'): number =>
    session.tallies.value.reduce((sum, tally) => sum + tally[of], 0);
  const source = info?.isFromPack ? categoryName(info.category ?? '') : info?.category;
  return (
    <footer class="hangman-status small-print" aria-label={t('statusBar')}>
      <bdi>{source ?? t('secret.word')}</bdi>
      <span>{t('score', { wins: total('wins'), losses: total('played') - total('wins') })}</span>
    </footer>
  );
}

function Toolbar({ tools }: { readonly tools: readonly Tool[] }): JSX.Element {
  const arrows = useArrowKeys();
  return (
    <div
      class="hangman-toolbar"
      role="toolbar"
      aria-label={t('do.showToolbar')}
      {...arrows}
      // Up and down belong to a switcher.
      onKeyDown={(event) => /Up|Down/.test(event.key) || arrows.onKeyDown(event)}
    >
      {tools.map((tool) =>
        'items' in tool ? (
          <Switcher key={tool.label} choices={tool} />
        ) : (
          <CommandButton key={tool.label} command={tool} kind="quiet" title={tool.label} />
        ),
      )}
    </div>
  );
}

/** The browser's own list, lying unseen over a face that matches the buttons. */
function Switcher({ choices }: { readonly choices: Choices }): JSX.Element {
  const { label, icon = '', items } = choices;
  const chosen = items.find(({ checked }) => checked);
  return (
    <div class="button button-quiet hangman-switcher" title={label}>
      <Icon path={icon} />
      <span aria-hidden="true">{chosen?.label ?? label}</span>
      <Icon path={caret} />
      <select
        aria-label={label}
        aria-disabled={items.every(({ disabled }) => disabled) || undefined}
        value={chosen?.label ?? ''}
        onChange={({ currentTarget: list }) => {
          const item = items[list.selectedIndex];
          // The player may yet decline to leave their game.
          list.value = chosen?.label ?? '';
          item?.run();
        }}
      >
        {items.map((item) => (
          <option key={item.label} value={item.label} disabled={item.disabled}>
            {item.label}
          </option>
        ))}
      </select>
    </div>
  );
}
