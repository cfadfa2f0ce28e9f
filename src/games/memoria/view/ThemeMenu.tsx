import stack from 'icon:stack';
import type { JSX } from 'preact';
import { setsText as sets } from '../../../platform/texts.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { setting, Switch } from '../../../ui/controls/fields.tsx';
import { Stars } from '../../../ui/controls/Stars.tsx';
import { moveFocus } from '../../../ui/input/arrow-keys.ts';
import { pickSet } from '../../../ui/sets/SetPicker.tsx';
import { dealing, type MemoriaProps } from '../dealing.ts';
import { starsIn } from '../records.ts';
import { onWhite, previewOf, themesFor, type MenuTheme } from '../themes.ts';
import { paletteOf } from './settings.ts';
import { Face } from './ThemeCard.tsx';
import './ThemeMenu.css';
import { t, themeName } from './words.ts';

function samplesOf(theme: MenuTheme): readonly string[] {
  if (theme === 'mixed') return ['octopus', 'crown', onWhite('octopus')];
  return theme === 'mono' ? ['anchor', 'rocket', 'crown'] : previewOf(theme);
}

export function ThemeMenu({ session, host }: MemoriaProps): JSX.Element {
  const themes = themesFor(host.player.name);

  async function chooseSet(): Promise<void> {
    const set = await pickSet({ accepts: dealing.accepts });
    if (!set) return;
    host.options.update({ photos: set.id });
    host.playSet(set);
  }

  return (
    <>
      <div
        class="memoria-themes wrapped"
        data-count={themes.length}
        onKeyDown={(event) => moveFocus(event, 'button')}
      >
        {themes.map((theme, index) => (
          <button
            key={theme}
            type="button"
            class={`memoria-theme memoria-theme-${theme}`}
            style={{ ...paletteOf(theme), '--order': index }}
            onClick={() => void session.newGame({ theme, photos: '' })}
          >
            <span class="memoria-fan" aria-hidden="true" dir="ltr">
              {samplesOf(theme).map((card) => (
                <span key={card}>
                  <Face card={card} theme={theme} />
                </span>
              ))}
            </span>
            <span class="memoria-theme-label spread">
              <span class="memoria-theme-name">{themeName(theme)}</span>
              <Stars count={starsIn(theme)} />
            </span>
          </button>
        ))}
      </div>
      <div class="memoria-modes columns">
        <Button icon={stack} onClick={() => void chooseSet()}>
          {sets('title')}
        </Button>
        <Switch
          label={t('practice')}
          note={t('practiceNote')}
          {...setting(host.options, 'practice')}
        />
        <Switch
          label={t('backwards')}
          note={t('backwardsNote')}
          {...setting(host.options, 'backwards')}
        />
      </div>
    </>
  );
}
