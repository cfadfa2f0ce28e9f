import link from 'icon:link';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIST_LANGUAGES } from '../../../../content/lists/languages.ts';
import { randomFor } from '../../../../engine/random.ts';
import { newSeed } from '../../../../platform/chance.ts';
import { explain, languageName } from '../../../../platform/messages.ts';
import { Button } from '../../../../ui/controls/Button.tsx';
import { Dialog } from '../../../../ui/overlays/Dialog.tsx';
import { Form, Select, Switch, TextField, type Option } from '../../../../ui/controls/fields.tsx';
import { openDialog } from '../../../../ui/overlays/overlays.tsx';
import { setupFor, type HangmanProps } from '../../dealing.ts';
import type { GentleLevel } from '../../../gentle.ts';
import { gentleSetup } from '../../gentle.ts';
import { parseSetup, type HangmanSetup } from '../../setup.ts';
import { packLanguageOf, settings } from '../settings.ts';
import { t } from '../text.ts';
import { packs } from '../words.ts';
import { titleOf } from './SettingsDialog.tsx';

interface SecretWordProps {
  readonly onSubmit: (setup: HangmanSetup) => void;
  /** Without it, the word is for a game of turns, and the dialog offers no link. */
  readonly onShare?: (setup: HangmanSetup) => void;
  readonly onClose: () => void;
}

/** One player types a word, for the other to play here or from a link. */
export function playForTwo({ session, host }: HangmanProps): void {
  void openDialog((close) => (
    <SecretWord
      onSubmit={(setup) => void session.start(setup).then((started) => started && close())}
      onShare={(setup) => host.shareSetup(setup)}
      onClose={() => close()}
    />
  ));
}

/** A word for others to guess in turn. */
export async function askForWord(level?: GentleLevel): Promise<HangmanSetup | undefined> {
  const setup = await openDialog<HangmanSetup>((close) => (
    <SecretWord onSubmit={close} onClose={() => close()} />
  ));
  return setup && level !== undefined ? gentleSetup(setup, level, randomFor(newSeed())) : setup;
}

function languageOptions(current: string): Option<string>[] {
  const tags = new Set([current, ...packs.value.map((pack) => pack.language), ...LIST_LANGUAGES]);
  const options = [...tags].map((value) => ({ value, label: languageName(value) }));
  return options.sort((a, b) => a.label.localeCompare(b.label));
}

function SecretWord({ onSubmit, onShare, onClose }: SecretWordProps): JSX.Element {
  const isForTurns = onShare === undefined;
  const title = isForTurns ? t('secret.word') : titleOf('twoPlayers');
  const [word, setWord] = useState('');
  const [hint, setHint] = useState('');
  const [language, setLanguage] = useState(packLanguageOf(settings.value));
  const [options] = useState(() => languageOptions(language));
  const [isShown, setShown] = useState(false);
  const [refusal, setRefusal] = useState('');

  function withSetup(use: (setup: HangmanSetup) => void): void {
    const item = { word: word.trim(), hint: hint.trim() };
    // A turn may wait for days, so it has no time limit.
    const options = { ...settings.value, ...(isForTurns && { seconds: 0 }) };
    const setup = parseSetup(setupFor(item, language, options));
    setRefusal(setup.ok ? '' : explain(setup.problem));
    if (setup.ok) use(setup.value);
  }

  const actions = (
    <>
      {onShare && (
        <Button icon={link} onClick={() => withSetup(onShare)}>
          {t('secret.link')}
        </Button>
      )}
      <Button kind="primary" type="submit" form="secret-word">
        {t(isForTurns ? 'secret.use' : 'secret.play')}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      <Form id="secret-word" onSubmit={() => withSetup(onSubmit)}>
        <p class="quiet">{t('secret.how')}</p>
        <label class="field">
          <span class="field-label">{t('secret.word')}</span>
          {/* Masked by style: a password box bars input methods, and browsers offer to save it. */}
          <input
            class={`input ${isShown ? '' : 'hangman-masked'}`}
            dir="auto"
            autofocus
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            value={word}
            onInput={(event) => setWord(event.currentTarget.value)}
          />
        </label>
        {refusal && (
          <p class="hangman-refusal" role="alert">
            {refusal}
          </p>
        )}
        <Switch label={t('secret.show')} value={isShown} onChange={setShown} />
        <TextField label={t('secret.hint')} value={hint} onChange={setHint} maxLength={200} />
        <Select
          label={t('menu.language')}
          value={language}
          options={options}
          onChange={setLanguage}
        />
      </Form>
    </Dialog>
  );
}
