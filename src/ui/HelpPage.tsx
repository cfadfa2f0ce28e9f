import type { ComponentType, JSX } from 'preact';
import { activeShortcuts, formatKeys } from '../platform/shortcuts.ts';
import './HelpPage.css';
import { t } from './t.ts';

/** The game's own help, then the keys that work on the screen behind it. */
export function HelpPage({ Help }: { readonly Help: ComponentType }): JSX.Element {
  const shortcuts = new Map(activeShortcuts().map(({ label, keys }) => [label, keys]));
  return (
    <div class="help stack" tabIndex={0}>
      <Help />
      <h3>{t('keys')}</h3>
      <dl class="help-keys">
        {[...shortcuts].map(([label, keys]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd dir="ltr">
              {keys?.map((key) => (
                <kbd key={key}>{formatKeys(key)}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
