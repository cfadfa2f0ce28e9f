import type { JSX } from 'preact';
import { moveFocus } from '../../../ui/arrow-keys.ts';
import { Switch } from '../../../ui/fields.tsx';
import { Stars } from '../../../ui/Stars.tsx';
import { onWhite, previewOf, themesFor, type MenuTheme } from '../themes.ts';
import { paletteOf } from './palette.ts';
import { settings } from './settings.ts';
import { t } from './t.ts';
import { Face } from './ThemeCard.tsx';
import './ThemeMenu.css';
import { themeName } from './words.ts';

function samplesOf(theme: MenuTheme): readonly string[] {
  if (theme === 'mixed') return ['octopus', 'crown', onWhite('octopus')];
  return theme === 'mono' ? ['anchor', 'rocket', 'crown'] : previewOf(theme);
}

interface ThemeMenuProps {
  readonly playerName: string;
  readonly onChoose: (theme: MenuTheme) => void;
}

export function ThemeMenu({ playerName, onChoose }: ThemeMenuProps): JSX.Element {
  const { stars, practice, backwards } = settings.value;
  return (
    <>
      <div class="memoria-themes" onKeyDown={(event) => moveFocus(event, 'button')}>
        {themesFor(playerName).map((theme, index) => (
          <button
            key={theme}
            type="button"
            class={`memoria-theme memoria-theme-${theme}`}
            style={{ ...paletteOf(theme), '--order': index }}
            onClick={() => onChoose(theme)}
          >
            <span class="memoria-fan" aria-hidden="true" dir="ltr">
              {samplesOf(theme).map((card) => (
                <span key={card}>
                  <Face card={card} theme={theme} preview />
                </span>
              ))}
            </span>
            <span class="memoria-theme-label">
              <span class="memoria-theme-name">{themeName(theme)}</span>
              <Stars count={stars[theme] ?? 0} />
            </span>
          </button>
        ))}
      </div>
      <div class="memoria-modes">
        <Switch
          label={t('practice')}
          note={t('practiceNote')}
          value={practice}
          onChange={(value) => settings.update({ practice: value })}
        />
        <Switch
          label={t('backwards')}
          note={t('backwardsNote')}
          value={backwards}
          onChange={(value) => settings.update({ backwards: value })}
        />
      </div>
    </>
  );
}
