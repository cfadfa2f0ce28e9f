import type { ComponentType, JSX } from 'preact';
import { activeShortcuts, formatKeys, isSwitchedOn } from '../../platform/shortcuts.ts';
import { uiText as t } from '../../platform/texts.ts';
import { STEPS } from '../input/arrow-keys.ts';
import './HelpPage.css';

/** What each key does: first those that every board answers, then the screen's own. */
function keysByLabel(): Map<string, readonly string[]> {
  const own = activeShortcuts()
    .map(({ label, keys = [] }) => [label, keys.filter(isSwitchedOn)] as const)
    .filter(([, keys]) => keys.length > 0);
  const bindsArrows = own.some(([, keys]) => keys.includes('ArrowLeft'));
  return new Map([
    [t('keys.next'), ['Tab']],
    [t('keys.press'), ['Enter']],
    ...(bindsArrows ? [] : [[t('keys.board'), Object.keys(STEPS)] as const]),
    ...own,
  ]);
}

interface HelpPageProps {
  readonly Help: ComponentType<{ gentle: boolean }>;
  readonly gentle: boolean;
}

/** The game's own help, then the keys that work on the screen behind it. */
export function HelpPage({ Help, gentle }: HelpPageProps): JSX.Element {
  return (
    <div class="help stack" tabIndex={0}>
      <Help gentle={gentle} />
      <h3>{t('keys')}</h3>
      <dl class="help-keys">
        {[...keysByLabel()].map(([label, keys]) => (
          <div key={label} class="spread">
            <dt>{label}</dt>
            <dd dir="ltr">
              {keys.map((key) => (
                <kbd key={key}>{formatKeys(key)}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
