import board from 'icon:chalkboard-teacher';
import folderOpen from 'icon:folder-open';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { builtInGroups, type SetGroup } from '../../content/sets/built-in.ts';
import { createSet } from '../../content/sets/edits.ts';
import { isSetFile } from '../../content/sets/file.ts';
import { listSets, SET_RECORDS } from '../../content/sets/library.ts';
import type { ItemSet } from '../../content/sets/set.ts';
import { chooseFiles } from '../../platform/files.ts';
import { navigate } from '../../platform/navigation.ts';
import { gentle } from '../../data/preferences.ts';
import { setsText as t } from '../../platform/texts.ts';
import { BinLink } from '../../ui/controls/BinLink.tsx';
import { Button } from '../../ui/controls/Button.tsx';
import { Choice } from '../../ui/controls/fields.tsx';
import { Shelf } from '../../ui/controls/Shelf.tsx';
import { Page } from '../../ui/frame/Page.tsx';
import { useRecords } from '../../ui/loading.tsx';
import { Importer } from '../../ui/sets/importer/Importer.tsx';
import { SetCover, setFacts } from '../../ui/sets/SetCover.tsx';
import { StorageAdvice } from '../backup/StorageAdvice.tsx';
import { addFiles } from './editor/add-files.ts';
import { FileProgress, PhotoSources } from './editor/PhotoSources.tsx';
import { pinSet, setRoute } from './routes.ts';
import { SharingNote } from './Sharing.tsx';

const SAMPLE_PHOTOS = ['dog-face', 'birthday-cake', 'sunflower'].map((id) => ({ id, picture: id }));

function SetShelf({ title, sets }: SetGroup): JSX.Element {
  const items = sets.map((set) => ({
    href: `#/${setRoute(set.id)}`,
    title: set.title,
    cover: <SetCover set={set} />,
    facts: (
      <>
        <p class="quiet">{setFacts(set)}</p>
        <SharingNote set={set} />
      </>
    ),
  }));
  return <Shelf title={title} items={items} />;
}

/** Photos and sets' files are not word lists, wherever they are dropped. */
async function takeMedia(files: readonly File[]): Promise<boolean> {
  const [first] = files;
  const isMedia = first && (first.type.startsWith('image/') || (await isSetFile(first)));
  if (isMedia) void addFiles(files);
  return isMedia === true;
}

/** A gentle player's home page has no way to the library, so their new set goes on it. */
function openNewSet(set: ItemSet): void {
  if (gentle.peek()) pinSet(set);
  navigate(setRoute(set.id));
}

function FromPhotos(): JSX.Element {
  return (
    <div class="photo-invitation columns">
      <SetCover set={{ id: 'photos', items: SAMPLE_PHOTOS }} />
      <div class="stack">
        <h3>{t('photosPitch')}</h3>
        <p class="quiet">{t('photosInvitation')}</p>
        <PhotoSources />
        <Button kind="quiet" icon={folderOpen} onClick={() => void chooseFiles().then(addFiles)}>
          {t('openFile')}
        </Button>
      </div>
    </div>
  );
}

function BuiltInShelves(): JSX.Element {
  const [groups, setGroups] = useState<readonly SetGroup[]>([]);
  return (
    <details class="set-built-in" onToggle={() => void builtInGroups().then(setGroups)}>
      <summary>{t('builtIn')}</summary>
      <div class="stack">
        {groups.map((group) => (
          <SetShelf key={group.title} {...group} />
        ))}
      </div>
    </details>
  );
}

export function LibraryPage(props: { readonly photos: boolean | undefined }): JSX.Element {
  const [photos, setPhotos] = useState(props.photos === true);
  const sets = useRecords(SET_RECORDS, listSets, []) ?? [];
  const kinds = [
    { value: false, label: t('words') },
    { value: true, label: t('photos') },
  ];
  const forTeachers = !gentle.value && (
    <Button kind="quiet" icon={board} onClick={() => navigate('class')}>
      {t('forTeachers')}
    </Button>
  );
  return (
    <Page wide title={t('title')} tools={forTeachers}>
      <section class="panel stack">
        <div class="row set-new-head section spread">
          <h2>{t('newSet')}</h2>
          <Choice
            hideLabel
            label={t('newSet')}
            value={photos}
            options={kinds}
            onChange={setPhotos}
          />
        </div>
        {photos ? (
          <FromPhotos />
        ) : (
          <Importer
            takeFiles={takeMedia}
            saveLabel={t('save')}
            onSave={(names, entries) => openNewSet(createSet(names, entries))}
          />
        )}
      </section>
      <FileProgress />
      <SetShelf title={t('yourSets')} sets={sets} />
      <BuiltInShelves />
      <BinLink stores={['sets', 'set-items', 'set-photos', 'set-voices', 'set-versions']} />
      {sets.length > 0 && <StorageAdvice />}
    </Page>
  );
}
