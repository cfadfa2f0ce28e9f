import gear from 'icon:gear';
import gearOpen from 'icon:gear-fill';
import list from 'icon:list';
import moon from 'icon:moon';
import musicOn from 'icon:music-notes';
import question from 'icon:question';
import questionOpen from 'icon:question-fill';
import soundOn from 'icon:speaker-high';
import soundOff from 'icon:speaker-slash';
import sun from 'icon:sun';
import close from 'icon:x';
import type { JSX } from 'preact';
import { isDark, preferences } from '../../../data/preferences.ts';
import { uiText as shared } from '../../../platform/texts.ts';
import { IconButton } from '../../../ui/controls/Button.tsx';
import { t } from './words.ts';

export type PanelName = 'menu' | 'settings' | 'help';

/** Phosphor has no struck-out notes, so this lays the stroke of its other icons across them. */
const MUSIC_OFF = `${musicOn}M39 48l160 176a12 12 0 0 0 18-16L57 32a12 12 0 0 0-18 16Z`;

interface ToolsProps {
  readonly panel: PanelName | undefined;
  readonly onToggle: (panel: PanelName) => void;
  readonly onLightOrDark: () => void;
}

/** The six icons that are always within reach. Each shows its state, and the menu is last, as in every game. */
export function Tools({ panel, onToggle, onLightOrDark }: ToolsProps): JSX.Element {
  const { effects, music } = preferences.value;
  return (
    <>
      <IconButton
        icon={isDark.value ? moon : sun}
        label={t('dark')}
        aria-pressed={isDark.value}
        onClick={onLightOrDark}
      />
      <IconButton
        icon={music ? musicOn : MUSIC_OFF}
        label={t('music')}
        aria-pressed={music}
        onClick={() => preferences.update({ music: !music })}
      />
      <IconButton
        icon={effects ? soundOn : soundOff}
        label={t('effects')}
        aria-pressed={effects}
        onClick={() => preferences.update({ effects: !effects })}
      />
      <IconButton
        icon={panel === 'help' ? questionOpen : question}
        label={shared('help')}
        aria-expanded={panel === 'help'}
        onClick={() => onToggle('help')}
      />
      <IconButton
        icon={panel === 'settings' ? gearOpen : gear}
        label={t('settings')}
        aria-expanded={panel === 'settings'}
        onClick={() => onToggle('settings')}
      />
      <IconButton
        icon={panel ? close : list}
        label={shared('menu')}
        aria-expanded={panel === 'menu'}
        onClick={() => onToggle('menu')}
      />
    </>
  );
}
