// The bundled pictures: offered for a word by its name, or found by search.
import trash from 'icon:trash';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { namedPictures, pictureFinder, searchPictures } from '../../content/sets/picture-names.ts';
import type { NamedPicture } from '../../content/sets/picture-names.ts';
import type { ItemFields, MediaRef } from '../../content/sets/set.ts';
import { language as spoken } from '../../platform/messages.ts';
import { setsText as t } from '../../platform/texts.ts';
import { Button } from '../controls/Button.tsx';
import { TextField } from '../controls/fields.tsx';
import { useLoaded } from '../loading.tsx';
import { Dialog } from '../overlays/Dialog.tsx';
import { openDialog } from '../overlays/overlays.tsx';
import { Picture } from './Picture.tsx';

const MOST_SHOWN = 60;

/** `undefined` while they are being fetched. */
function useNamedPictures(...languages: string[]): NamedPicture[] | undefined {
  return useLoaded(
    async () => (await Promise.all([...new Set(languages)].map(namedPictures))).flat(),
    languages,
  );
}

/** A picture for each entry that has none, where one has its word for a name. */
export function useOfferedPictures<Fields extends ItemFields>(
  entries: readonly Fields[],
  language: string,
): ReadonlyMap<Fields, MediaRef> {
  const pictures = useNamedPictures(language);
  return useMemo(() => {
    const find = pictureFinder(pictures ?? [], language);
    const offered = new Map<Fields, MediaRef>();
    for (const entry of entries) {
      const picture = !entry.picture && entry.word && find(entry.word);
      if (picture) offered.set(entry, picture);
    }
    return offered;
  }, [entries, pictures]);
}

interface SearchOptions {
  readonly word: string;
  readonly language: string;
  readonly canRemove: boolean;
  /** More buttons for the dialog's foot. They are given the way to close it. */
  readonly actions?: (close: () => void) => ComponentChildren;
}

function PictureSearch(
  props: SearchOptions & { close: (picture?: MediaRef) => void },
): JSX.Element {
  const { word, close } = props;
  const pictures = useNamedPictures(props.language, spoken.value);
  const [typed, setTyped] = useState<string>();
  // The box starts with the word, and empties if no picture has that name. It is never filled in
  // later, which would put the word in front of what is being typed.
  const namesNone = pictures && searchPictures(pictures, word).length === 0;
  const text = typed ?? (namesNone ? '' : word);
  const found = searchPictures(pictures ?? [], text);
  return (
    <Dialog
      kind="wide"
      title={word ? t('pictureFor', { word }) : t('picture')}
      onClose={() => close()}
      actions={
        <>
          {props.actions?.(() => close())}
          {props.canRemove && (
            <Button icon={trash} onClick={() => close('')}>
              {t('noPicture')}
            </Button>
          )}
        </>
      }
    >
      <TextField type="search" label={t('searchPictures')} value={text} onChange={setTyped} />
      <div class="picture-results">
        {found.slice(0, MOST_SHOWN).map(({ name, picture }) => (
          <button key={picture} type="button" onClick={() => close(picture)}>
            <Picture picture={picture} />
            <bdi>{name}</bdi>
          </button>
        ))}
        <p class="quiet" role="status">
          {pictures && found.length === 0 && t('noPicturesFound')}
        </p>
      </div>
    </Dialog>
  );
}

/** Gives the picture that was chosen, '' for none, or `undefined` if nothing is to change. */
export function searchForPicture(options: SearchOptions): Promise<MediaRef | undefined> {
  return openDialog<MediaRef>((close) => <PictureSearch {...options} close={close} />);
}
