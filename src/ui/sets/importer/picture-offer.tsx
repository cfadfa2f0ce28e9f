import search from 'icon:magnifying-glass';
import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { ItemFields, MediaRef } from '../../../content/sets/set.ts';
import { setsText as t } from '../../../platform/texts.ts';
import { Switch } from '../../controls/fields.tsx';
import { Icon } from '../../controls/Icon.tsx';
import { Picture } from '../Picture.tsx';
import { searchForPicture, useOfferedPictures } from '../PictureSearch.tsx';
import { ItemRows } from '../Rows.tsx';

interface PictureOffer {
  /** The words, with the pictures that have been accepted. */
  readonly entries: readonly ItemFields[];
  readonly table: ComponentChildren;
  /** The switch that accepts them all. */
  readonly offer: ComponentChildren;
}

/** Offers each word its bundled picture. They start accepted where most words have one. */
export function usePictureOffer(words: readonly ItemFields[], language: string): PictureOffer {
  const offered = useOfferedPictures(words, language);
  const [accepted, setAccepted] = useState<boolean>();
  const [searched, setSearched] = useState<ReadonlyMap<string, MediaRef>>(new Map());
  const isOn = offered.size > 0 && (accepted ?? offered.size * 2 >= words.length);
  const entries = useMemo(() => {
    if (!isOn) return words;
    return words.map((entry) => ({
      ...entry,
      picture: searched.get(entry.word ?? '') ?? offered.get(entry),
    }));
  }, [words, offered, searched, isOn]);

  async function change(word: string): Promise<void> {
    const picture = await searchForPicture({ word, language, canRemove: true });
    if (picture !== undefined) setSearched(new Map(searched).set(word, picture));
  }

  const pictureButton = ({ word = '', picture }: ItemFields): ComponentChildren => (
    <button type="button" aria-label={t('pictureFor', { word })} onClick={() => void change(word)}>
      {picture ? <Picture picture={picture} /> : <Icon path={search} />}
    </button>
  );
  return {
    entries,
    table: <ItemRows items={entries} pictureOf={isOn ? pictureButton : undefined} />,
    offer: offered.size > 0 && (
      <Switch
        label={t('withPictures')}
        note={t('picturesFound', { count: offered.size })}
        value={isOn}
        onChange={setAccepted}
      />
    ),
  };
}
