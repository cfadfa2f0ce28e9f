import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { listPacks, type Listing } from '../../../../content/packs/installer.ts';
import { explain, language, languageName } from '../../../../platform/messages.ts';
import { Button } from '../../../../ui/controls/Button.tsx';
import { showDialog } from '../../../../ui/overlays/Dialog.tsx';
import { TextField } from '../../../../ui/controls/fields.tsx';
import { useLoaded } from '../../../../ui/loading.tsx';
import type { HangmanSession } from '../../dealing.ts';
import { playLanguage } from '../switchers.ts';
import { t } from '../text.ts';
import { findPacks } from '../words.ts';
import { PackRow } from './PackRow.tsx';
import { titleOf } from './SettingsDialog.tsx';

export async function showInstaller(session: HangmanSession): Promise<void> {
  const chosen = await showDialog<string>(titleOf('getWords'), (close) => (
    <Installer onPlay={close} />
  ));
  if (chosen) playLanguage(session, chosen);
}

function plain(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();
}

function matches({ name, englishName, language: tag }: Listing, search: string): boolean {
  const names = [name, englishName, languageName(tag), tag];
  return names.some((one) => plain(one).includes(plain(search)));
}

/** English may be only the page's fallback, so then the browser's languages come first. */
function ownLanguages(): string[] {
  return [...(language.value === 'en' ? [] : [language.value]), ...navigator.languages];
}

function Installer({ onPlay }: { readonly onPlay: (language: string) => void }): JSX.Element {
  const [search, setSearch] = useState('');
  const [attempt, setAttempt] = useState(0);
  const [fresher, setFresher] = useState<readonly Listing[]>();
  const listed = useLoaded(() => listPacks(ownLanguages()), [attempt]);
  const listings = fresher ?? (listed?.ok ? listed.value : []);

  /** The first pack brings the pictures, which changes every other's size. */
  async function refresh(): Promise<void> {
    const [again] = await Promise.all([listPacks(ownLanguages()), findPacks()]);
    if (again.ok) setFresher(again.value);
  }

  return (
    <div class="hangman-installer stack">
      <TextField
        type="search"
        label={t('packs.search')}
        value={search}
        onChange={setSearch}
        autofocus
      />
      {listed?.ok === false && (
        <div class="hangman-refusal row">
          <p role="alert">{explain(listed.problem)}</p>
          <Button onClick={() => setAttempt(attempt + 1)}>{t('packs.retry')}</Button>
        </div>
      )}
      <ul class="hangman-rows">
        {listings.map((listing) => (
          // Hidden rather than removed, so that a search does not stop a download.
          <li key={listing.language} hidden={!matches(listing, search)}>
            <PackRow
              listing={listing}
              onChanged={refresh}
              onPlay={() => onPlay(listing.language)}
            />
          </li>
        ))}
      </ul>
      <p class="quiet" role="status">
        {listed?.ok && !listings.some((listing) => matches(listing, search)) && t('packs.none')}
      </p>
    </div>
  );
}
