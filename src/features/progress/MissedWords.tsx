import play from 'icon:play';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { remakeSet } from '../../content/sets/edits.ts';
import { fingerprint } from '../../engine/hash.ts';
import { languageName } from '../../platform/messages.ts';
import { navigate } from '../../platform/navigation.ts';
import { player } from '../../data/players.ts';
import { progressText as t } from '../../platform/texts.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Select } from '../../ui/controls/fields.tsx';
import { gameCalled } from '../../play/games.ts';
import { playerName } from '../../play/player-name.ts';
import { setRoute } from '../sets/routes.ts';
import { placeOf, putBack } from '../../play/runs/set-run.ts';
import type { Missed, MissedWord } from './missed.ts';
import './MissedWords.css';

/** The words are stored as a set of the player's own. Practising again replaces its words. */
async function practise(
  game: string,
  language: string,
  missed: readonly MissedWord[],
): Promise<void> {
  // A set's id goes into its link, which must not hold a player's.
  const id = `missed-${fingerprint(player.value.id)}-${language}`;
  const title = t('practiceList', { name: playerName(player.value) });
  await putBack(placeOf(id, game), (await remakeSet({ id, title, language }, missed)).items);
  navigate(setRoute(id, 'play', game));
}

export function MissedWords({ game, byLanguage }: Missed): JSX.Element {
  const languages = [...byLanguage.keys()];
  const [language, setLanguage] = useState(languages[0] ?? '');
  const words = byLanguage.get(language) ?? [];
  return (
    <section
      class="panel missed"
      aria-label={t('missed')}
      style={{ '--accent': gameCalled(game)?.accent }}
    >
      <h2>{t('missed')}</h2>
      {languages.length > 1 && (
        <Select
          label={t('language')}
          hideLabel
          value={language}
          options={languages.map((value) => ({ value, label: languageName(value) }))}
          onChange={setLanguage}
        />
      )}
      <ol>
        {words.map(({ word, misses }) => (
          <li key={word}>
            <bdi lang={language}>{word}</bdi>{' '}
            <small class="quiet">{t('missCount', { count: misses })}</small>
          </li>
        ))}
      </ol>
      <Button
        kind="primary"
        class="screen-only"
        icon={play}
        onClick={() => void practise(game, language, words)}
      >
        {t('practise')}
      </Button>
    </section>
  );
}
