import star from 'icon:star-fill';
import warning from 'icon:warning';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { editPlayer, player } from '../../../data/players.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { NameField } from '../../../ui/controls/fields.tsx';
import { Icon } from '../../../ui/controls/Icon.tsx';
import { announce, say } from '../../../ui/overlays/say.ts';
import { heldStars, resetStars, totalOf } from '../records.ts';
import { settings } from './settings.ts';
import { t } from './words.ts';

function Reset(): JSX.Element {
  const [warned, setWarned] = useState(false);
  function press(event: MouseEvent): void {
    // The second click of a double click must not confirm the warning.
    if (warned && event.detail > 1) return;
    setWarned(!warned);
    if (!warned) return announce(t('resetWarning'));
    const undos = [settings.reset(), resetStars()];
    settings.update({ welcomed: true });
    say(t('resetDone'), { label: t('undoReset'), run: () => undos.forEach((undo) => undo()) });
  }
  return (
    <Button
      kind={warned ? 'danger' : 'plain'}
      icon={warned ? warning : undefined}
      onClick={press}
      onBlur={() => setWarned(false)}
    >
      {t(warned ? 'resetWarning' : 'reset')}
    </Button>
  );
}

/** Welcomes a new player and asks their name, or greets one who is known. */
export function Greeting({ onDone }: { onDone: () => void }): JSX.Element {
  const [typed, setTyped] = useState('');
  const form = useRef<HTMLFormElement>(null);
  const { id, name } = player.value;
  const { welcomed } = settings.value;
  const isNew = !welcomed && name === '';
  const count = totalOf(heldStars());
  const title = name ? t('welcomeNamed', { name }) : t(isNew ? 'welcome' : 'welcomeBack');
  useLayoutEffect(() => {
    form.current?.querySelector<HTMLElement>('input, [type=submit]')?.focus();
    announce(title);
  }, []);

  function finish(event: Event): void {
    event.preventDefault();
    if (typed.trim()) editPlayer(id, { name: typed });
    settings.update({ welcomed: true });
    onDone();
  }

  return (
    <form ref={form} class="memoria-glass memoria-greeting stack" onSubmit={finish}>
      <h2>{title}</h2>
      {isNew && <NameField label={t('askName')} value={typed} onChange={setTyped} />}
      {/* Continue comes last, where the intro's was, so that no second tap lands on Reset. */}
      {!isNew && (
        <div class="row memoria-greeting-record">
          {count > 0 && (
            <p>
              <Icon path={star} /> {t('starTotal', { count })}
            </p>
          )}
          <Reset />
        </div>
      )}
      <Button type="submit" kind="primary" class="memoria-large">
        {t('continue')}
      </Button>
    </form>
  );
}
