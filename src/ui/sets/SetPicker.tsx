import images from 'icon:images';
import plus from 'icon:plus';
import type { JSX } from 'preact';
import { builtInGroups, type SetGroup } from '../../content/sets/built-in.ts';
import { createSet } from '../../content/sets/edits.ts';
import { listSets } from '../../content/sets/library.ts';
import type { ItemSet } from '../../content/sets/set.ts';
import { setsText as t } from '../../platform/texts.ts';
import { Icon } from '../controls/Icon.tsx';
import { Button } from '../controls/Button.tsx';
import { Dialog } from '../overlays/Dialog.tsx';
import { openDialog } from '../overlays/overlays.tsx';
import { SetCover, setFacts } from './SetCover.tsx';
import './SetPicker.css';
import { lazy } from '../loading.tsx';

const Importer = lazy(async () => (await import('./importer/Importer.tsx')).Importer);

export interface PickOptions {
  readonly accepts: (set: ItemSet) => boolean;
  readonly whyNot?: ((set: ItemSet) => string | undefined) | undefined;
  /** Leaves out the built-in sets, for a screen that offers them itself. */
  readonly ownOnly?: boolean;
  /** A file that has been chosen already, to make a set of. */
  readonly file?: File;
}

interface GroupProps extends PickOptions {
  readonly group: SetGroup;
  readonly onPick: (set: ItemSet) => void;
}

function Group({ group, accepts, whyNot, onPick }: GroupProps): JSX.Element {
  return (
    <section class="stack">
      <h3>{group.title}</h3>
      <div class="set-picks">
        {group.sets.map((set) => {
          const suits = accepts(set);
          const note = suits ? setFacts(set) : (whyNot?.(set) ?? t('unsuited'));
          return (
            <button key={set.id} type="button" disabled={!suits} onClick={() => onPick(set)}>
              <SetCover set={set} />
              <bdi>{set.title}</bdi>
              <small class="quiet">{note}</small>
            </button>
          );
        })}
      </div>
    </section>
  );
}

function makeSet({ accepts, whyNot, file }: PickOptions): Promise<ItemSet | undefined> {
  return openDialog<ItemSet>((close) => (
    <Dialog kind="wide" title={t('newSet')} onClose={() => close()}>
      <Importer
        file={file}
        accepts={accepts}
        whyNot={whyNot}
        saveLabel={t('saveAndPlay')}
        onSave={(names, entries) => close(createSet(names, entries))}
      />
    </Dialog>
  ));
}

/** Lets the player choose a set or make one. */
export async function pickSet(options: PickOptions): Promise<ItemSet | undefined> {
  if (options.file) return makeSet(options);
  const builtIn = options.ownOnly ? [] : await builtInGroups();
  const groups = [
    { title: t('yourSets'), sets: await listSets() },
    ...builtIn.map((group) => ({ ...group, sets: group.sets.filter(options.accepts) })),
  ].filter(({ sets }) => sets.length > 0);
  const picked = await openDialog<ItemSet | 'new'>((close) => (
    <Dialog kind="wide" title={t('chooseSet')} onClose={() => close()}>
      <div class="row set-picks-new filled">
        <Button icon={plus} onClick={() => close('new')}>
          {t('newWords')}
        </Button>
        <a class="button" href="#/photos">
          <Icon path={images} />
          {t('newPhotos')}
        </a>
      </div>
      {groups.map((group) => (
        <Group key={group.title} group={group} {...options} onPick={close} />
      ))}
    </Dialog>
  ));
  return picked === 'new' ? makeSet(options) : picked;
}
