import type { JSX } from 'preact';
import { GENTLE_LEVELS, WARM_UP } from '../../games/gentle.ts';
import { preferences } from '../../data/preferences.ts';
import { player } from '../../data/players.ts';
import { linkText, settingsText as t } from '../../platform/texts.ts';
import { setting, Select, Switch } from '../../ui/controls/fields.tsx';
import { Section } from '../../ui/frame/Page.tsx';
import { Warning } from '../../ui/controls/Warning.tsx';
import { GAMES, HOME_GAMES, nameOf } from '../../play/games.ts';
import { hiddenGames, isHidden, levelIn, fixedLevels } from '../../play/gentle/records.ts';
import { playerName } from '../../play/player-name.ts';
import { ReadAloud } from './Access.tsx';

/** The pages that a gentle home page leaves out. */
const CARER_PAGES = [
  ['photos', 'gentlePhotos'],
  ['words', 'gentleWords'],
  ['progress', 'gentleProgress'],
] as const;

/** Gentle mode and the guard. */
export function ForCarers(): JSX.Element {
  const { gentle } = preferences.value;
  return (
    <Section title={t('carers', { name: playerName(player.value) })}>
      <Switch label={t('gentle')} note={t('gentleNote')} {...setting(preferences, 'gentle')} />
      {gentle && (
        <>
          <div class="row filled">
            {CARER_PAGES.map(([page, label]) => (
              <a key={page} class="button" href={`#/${page}`}>
                {t(label)}
              </a>
            ))}
            <a class="button" href="#/link">
              {linkText('title')}
            </a>
          </div>
          <ReadAloud />
          <Switch
            label={t('rewardStars')}
            note={t('rewardStarsNote')}
            {...setting(preferences, 'rewardStars')}
          />
        </>
      )}
      <Switch label={t('guard')} note={t('guardNote')} {...setting(preferences, 'guarded')} />
    </Section>
  );
}

/** Which games appear, and their levels in gentle mode. */
export function GamesToShow(): JSX.Element {
  return (
    <Section title={t('games')}>
      {GAMES.map(({ id, hasWarmUp = false }) => (
        <GameChoices key={id} game={id} hasWarmUp={hasWarmUp} />
      ))}
      {HOME_GAMES.every(({ id }) => isHidden(id)) && <Warning text={t('allHidden')} />}
    </Section>
  );
}

function GameChoices({ game, hasWarmUp }: { game: string; hasWarmUp: boolean }): JSX.Element {
  const { gentle } = preferences.value;
  const { id } = player.value;
  const shown = !isHidden(game);

  function show(on: boolean): void {
    if (on) hiddenGames.delete(id, game);
    else hiddenGames.put({ player: id, game });
  }

  function fixLevel(level: number | undefined): void {
    if (level === undefined) fixedLevels.delete(id, game);
    else fixedLevels.put({ player: id, game, level });
  }

  const warmUp = hasWarmUp ? [{ value: WARM_UP, label: t('level.warmUp') }] : [];
  const levels = GENTLE_LEVELS.map((value) => ({
    value,
    label: t('level.pinned', { level: value + 1, levels: GENTLE_LEVELS.length }),
  }));
  return (
    <div>
      <Switch label={nameOf(game)} value={shown} onChange={show} />
      {gentle && shown && (
        <Select
          label={t('level', { game: nameOf(game) })}
          hideLabel
          value={levelIn(fixedLevels, game)}
          options={[{ value: undefined, label: t('level.follows') }, ...warmUp, ...levels]}
          onChange={fixLevel}
        />
      )}
    </div>
  );
}
