import check from 'icon:check';
import listPlus from 'icon:list-plus';
import sparkle from 'icon:sparkle';
import { batch } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { addItems, blankItem, editItem, editSet } from '../../../content/sets/edits.ts';
import type { OwnSet } from '../../../content/sets/library.ts';
import type { StoredItem } from '../../../content/sets/stored-item.ts';
import { LIMITS } from '../../../engine/limits.ts';
import { navigate } from '../../../platform/navigation.ts';
import { gentle } from '../../../data/preferences.ts';
import { setsText as t } from '../../../platform/texts.ts';
import { Button, CommandButton } from '../../../ui/controls/Button.tsx';
import { TextField } from '../../../ui/controls/fields.tsx';
import { Page } from '../../../ui/frame/Page.tsx';
import { useTyped } from '../../../ui/hooks.ts';
import { Dialog } from '../../../ui/overlays/Dialog.tsx';
import { openDialog } from '../../../ui/overlays/overlays.tsx';
import { say } from '../../../ui/overlays/say.ts';
import { Importer } from '../../../ui/sets/importer/Importer.tsx';
import { Naming, type Names } from '../../../ui/sets/Naming.tsx';
import { useOfferedPictures } from '../../../ui/sets/PictureSearch.tsx';
import { setFacts } from '../../../ui/sets/SetCover.tsx';
import { setRoute } from '../routes.ts';
import { SharingChoice } from '../Sharing.tsx';
import './EditPage.css';
import { ItemEditor } from './ItemEditor.tsx';
import { FileProgress, PhotoSources } from './PhotoSources.tsx';

/** A longer set is searched, and shown this many items at a time. */
const PAGE = 100;

interface SetProps {
  readonly set: OwnSet;
}

function Head({ set }: SetProps): JSX.Element {
  // The set's title is never blank, which would make its box impossible to clear.
  const [title, type] = useTyped(set.head.title);
  const change = (names: Partial<Names>): void => {
    if (names.title !== undefined) type(names.title);
    editSet(set, names);
  };
  return (
    <div class="panel set-edit-head">
      <Naming title={title ?? set.title} language={set.language} onChange={change} />
      <SharingChoice set={set} />
    </div>
  );
}

function addWords(set: OwnSet): void {
  void openDialog((close) => (
    <Dialog kind="wide" title={t('addWords')} onClose={() => close()}>
      <Importer
        names={set}
        saveLabel={t('addWords')}
        onSave={(_, entries) => {
          const room = LIMITS.wordListEntries - set.items.length;
          close();
          say(t('wordsAdded', { count: addItems(set, entries.slice(0, room)) }));
        }}
      />
    </Dialog>
  ));
}

function PictureOffer({ set }: SetProps): JSX.Element | null {
  const offered = useOfferedPictures(set.items, set.language);
  const give = (accepted: boolean): void =>
    batch(() =>
      offered.forEach((picture, item) => editItem(set, item, { picture: accepted ? picture : '' })),
    );
  if (offered.size === 0) return null;
  const accept = (): void => {
    give(true);
    say(t('picturesAdded', { count: offered.size }), { label: t('undo'), run: () => give(false) });
  };
  return (
    <div class="row set-picture-offer spread">
      <p>{t('picturesFound', { count: offered.size })}</p>
      <Button icon={sparkle} onClick={accept}>
        {t('withPictures')}
      </Button>
    </div>
  );
}

/** The empty item at the end, which becomes a real one as it is typed in. */
function useBlankItem(set: OwnSet): StoredItem {
  const id = useRef<string>(undefined);
  const isTaken = set.items.findLast((item) => item.id === id.current);
  const blank = blankItem(set, isTaken ? undefined : id.current);
  id.current = blank.id;
  return blank;
}

function Items({ set }: SetProps): JSX.Element {
  const [search, setSearch] = useState('');
  const [most, setMost] = useState(PAGE);
  const blank = useBlankItem(set);
  const found = useMemo(() => {
    const wanted = search.trim().toLowerCase();
    const matches = ({ word, hint, section }: StoredItem): boolean =>
      [word, hint, section].some((text) => text?.toLowerCase().includes(wanted));
    return wanted ? set.items.filter(matches) : set.items;
  }, [set, search]);
  const hasBlank =
    found === set.items && found.length <= most && found.length < LIMITS.wordListEntries;
  const shown = [...found.slice(0, most), ...(hasBlank ? [blank] : [])];
  const isOfPhotos = set.items[0]?.picture?.startsWith('photo:') === true;
  return (
    <>
      {set.items.length > PAGE && (
        <TextField type="search" label={t('findWord')} value={search} onChange={setSearch} />
      )}
      <ul class={`set-items stack ${isOfPhotos ? 'set-items-photos' : ''}`}>
        {shown.map((item, index) => (
          <ItemEditor
            key={item.id}
            set={set}
            item={item}
            number={index + 1}
            isBlank={item === blank}
            heading={item.section === shown[index - 1]?.section ? undefined : item.section}
          />
        ))}
      </ul>
      {found.length > most && <Button onClick={() => setMost(most + PAGE)}>{t('showMore')}</Button>}
    </>
  );
}

/** The one editor. Every change is stored as it is made. */
export function EditPage({ set }: SetProps): JSX.Element {
  const run = (): void =>
    navigate(setRoute(set.id, gentle.value ? 'manage' : ''), { replace: true });
  const done = <CommandButton command={{ label: t('done'), icon: check, primary: true, run }} />;
  return (
    <Page wide title={set.title} tools={done}>
      <Head set={set} />
      <section class="panel stack">
        <div class="row set-edit-add section filled">
          <h2 tabIndex={-1}>{setFacts(set)}</h2>
          <Button icon={listPlus} onClick={() => addWords(set)}>
            {t('addWords')}
          </Button>
          <PhotoSources set={set.id} />
        </div>
        <FileProgress />
        <Items set={set} />
        <PictureOffer set={set} />
      </section>
    </Page>
  );
}
