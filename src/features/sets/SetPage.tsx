import board from 'icon:chalkboard-teacher';
import copy from 'icon:copy';
import download from 'icon:download-simple';
import pencil from 'icon:pencil-simple';
import printer from 'icon:printer';
import qrCode from 'icon:qr-code';
import trash from 'icon:trash';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { getDefaults } from 'valibot';
import { createSet, deleteSet, isOwner } from '../../content/sets/edits.ts';
import type { OwnSet } from '../../content/sets/library.ts';
import { sectionOf, sectionsOf, type ItemSet } from '../../content/sets/set.ts';
import type { Game } from '../../games/contract.ts';
import { navigate } from '../../platform/navigation.ts';
import { gentle } from '../../data/preferences.ts';
import { setsText as t } from '../../platform/texts.ts';
import { BackLink } from '../../ui/controls/BackLink.tsx';
import { Button, Buttons } from '../../ui/controls/Button.tsx';
import { Select, Switch } from '../../ui/controls/fields.tsx';
import { Page } from '../../ui/frame/Page.tsx';
import { ItemRows } from '../../ui/sets/Rows.tsx';
import { setFacts, SetFront } from '../../ui/sets/SetCover.tsx';
import { nameOf } from '../../play/games.ts';
import { pins } from '../../play/pins/records.ts';
import { storedOptions } from '../../play/modes/dealing.ts';
import { FileProgress } from './editor/PhotoSources.tsx';
import { exportWords } from './export.ts';
import { useGamesFor, useRefusalsOf, type LoadedGame } from './games-for.ts';
import { partsOf, pinSet, setRoute } from './routes.ts';
import { SharingNote } from './Sharing.tsx';
import { sayWithUndo } from './undo.ts';
import { progressText, useAnswers, useProgress } from '../../play/runs/run-mode.tsx';

interface PartProps {
  /** The whole set, or its chosen section. */
  readonly set: ItemSet;
  readonly section: string | undefined;
}

function RunProgress({ game, set }: { game: Game; set: ItemSet }): JSX.Element | null {
  const progress = useProgress({ game, set });
  return progress?.done ? <small>{progressText(progress)}</small> : null;
}

function GameLink({ module, game, set, section }: LoadedGame & PartProps): JSX.Element {
  const hasBegun = (useAnswers(set.id, module.id)?.size ?? 0) > 0;
  return (
    <a
      class="button button-primary"
      style={{ '--accent': module.accent }}
      href={`#/${setRoute(set.id, 'play', module.id, section)}`}
    >
      {nameOf(module.id)} {hasBegun && <RunProgress game={game} set={set} />}
    </a>
  );
}

/** A gentle game has no menu, so a set that was chosen for it is taken back here. */
function UsualPictures({
  set,
  games,
}: {
  set: ItemSet;
  games: readonly LoadedGame[];
}): JSX.Element | null {
  const playing = games.filter(
    ({ game }) => game.dealing.setOf?.(storedOptions(game).value) === set.id,
  );
  if (!gentle.value || set.builtIn || playing.length === 0) return null;
  function takeBack(): void {
    for (const { game } of playing) {
      const defaults = Object.entries(getDefaults(game.dealing.options) as object);
      const chosen = storedOptions(game).value as Record<string, unknown>;
      const naming = defaults.filter(([key]) => String(chosen[key]).includes(set.id));
      storedOptions(game).update(Object.fromEntries(naming));
    }
  }
  return <Button onClick={takeBack}>{t('usual')}</Button>;
}

function WaysToPlay({ set, section, manage }: PartProps & { manage: boolean }): JSX.Element | null {
  const games = useGamesFor(set);
  const refusals = useRefusalsOf(set);
  if (!games) return null;
  return (
    <>
      <nav class="set-ways" aria-label={t('waysToPlay')}>
        {games.map((loaded) => (
          <GameLink key={loaded.module.id} {...loaded} set={set} section={section} />
        ))}
        {set.items.length > 0 && (
          <a class="button" href={`#/${setRoute(set.id, 'look', section)}`}>
            {t('look')}
          </a>
        )}
      </nav>
      {games.length === 0 && <small class="quiet">{t('needsMore')}</small>}
      {refusals.map((reason) => (
        <small key={reason} class="quiet">
          {reason}
        </small>
      ))}
      {manage && <UsualPictures set={set} games={games} />}
    </>
  );
}

/** A run through the set waits on the home page too, and is taken off with it. */
function OnHome({ set }: { readonly set: ItemSet }): JSX.Element {
  const shown = pins.current.value.filter(
    ({ kind, route }) => kind === 'set' && partsOf(route)[1] === set.id,
  );
  function change(isOn: boolean): void {
    if (isOn) pinSet(set);
    else for (const pin of shown) pins.delete(pin.player, pin.route);
  }
  return <Switch label={t('onHome')} value={shown.length > 0} onChange={change} />;
}

function remove(set: OwnSet): void {
  navigate('sets', { replace: true });
  sayWithUndo(t('deleted', { title: set.title }), deleteSet(set));
}

/** A built-in set is edited as a copy. */
function edit({ id, title, language, items, builtIn }: ItemSet): void {
  navigate(setRoute(builtIn ? createSet({ title, language }, items).id : id, 'edit'));
}

function Contents({ whole, set, section }: PartProps & { readonly whole: ItemSet }): JSX.Element {
  const show = (view: string) => (): void => navigate(setRoute(set.id, view, section));
  const formats = set.items.some(({ word }) => word) ? (['CSV', 'KVTML'] as const) : [];
  const setAsHomework = (): void =>
    navigate(setRoute(set.id, section).replace('sets', 'class/set'));
  const { builtIn } = whole;
  const own = !builtIn && (whole as OwnSet);
  const disabled = set.items.length === 0;
  const actions = [
    { label: t('share'), icon: qrCode, disabled, run: show('share') },
    {
      label: t(builtIn ? 'editCopy' : 'edit'),
      icon: builtIn ? copy : pencil,
      run: () => edit(whole),
    },
    { label: t('printCards'), icon: printer, disabled, run: show('cards') },
    !gentle.value && { label: t('setAsHomework'), icon: board, disabled, run: setAsHomework },
  ];
  const exports = formats.map((format) => ({
    label: t('export', { format }),
    icon: download,
    run: () => exportWords(set, format),
  }));
  return (
    <div class="panel stack set-contents">
      <div class="row set-actions filled">
        <Buttons commands={actions} />
      </div>
      <p class="quiet">{setFacts(set)}</p>
      <SharingNote set={whole} />
      {set.items.length > 0 && <ItemRows items={set.items} />}
      <div class="row set-foot">
        <Buttons kind="quiet" commands={exports} />
        {own && isOwner(own) && (
          <Button kind="quiet" class="set-delete" icon={trash} onClick={() => remove(own)}>
            {t('delete')}
          </Button>
        )}
      </div>
    </div>
  );
}

/**
 * A set's own page: the ways to play it or one of its sections, and what it holds. A gentle player
 * sees only the ways to play, unless it is opened to `manage`.
 */
export function SetPage({
  set: whole,
  section,
  manage,
}: PartProps & { manage: boolean }): JSX.Element {
  const set = useMemo(() => sectionOf(whole, section), [whole, section]);
  const sections = useMemo(
    () => sectionsOf(whole).map((value) => ({ value, label: value })),
    [whole],
  );
  const isGentle = gentle.value && !manage;
  const choose = (to: string): void =>
    navigate(setRoute(set.id, manage ? 'manage' : to && 'section', to), { replace: true });
  return (
    <Page
      wide={!isGentle}
      title={whole.title}
      tools={!isGentle && <BackLink to="sets" label={t('allSets')} />}
    >
      <FileProgress />
      <div class="set-page row">
        <SetFront set={set}>
          {sections.length > 0 && (
            <Select
              label={t('section')}
              value={section ?? ''}
              options={[{ value: '', label: t('allSections') }, ...sections]}
              onChange={choose}
            />
          )}
          <WaysToPlay set={set} section={section} manage={manage} />
          {!isGentle && <OnHome set={whole} />}
        </SetFront>
        {!isGentle && <Contents whole={whole} set={set} section={section} />}
      </div>
      {isGentle && (
        <a class="button button-quiet" href={`#/${setRoute(set.id, 'manage', section)}`}>
          {t('forCarer')}
        </a>
      )}
    </Page>
  );
}
