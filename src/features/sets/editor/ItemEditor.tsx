import cameraIcon from 'icon:camera';
import crop from 'icon:crop';
import dots from 'icon:dots-three';
import image from 'icon:image';
import microphone from 'icon:microphone';
import speaker from 'icon:speaker-high-fill';
import trash from 'icon:trash';
import type { JSX } from 'preact';
import { tidy } from '../../../content/lists/entries.ts';
import { resizePhoto } from '../../../content/photos/resize.ts';
import { editItem, putPhoto, putVoice, removeItem } from '../../../content/sets/edits.ts';
import type { OwnSet } from '../../../content/sets/library.ts';
import { mediaName } from '../../../content/sets/media.ts';
import { setMedia } from '../../../content/sets/records.ts';
import { LONGEST_TEXT, storedMediaId, type MediaField } from '../../../content/sets/set.ts';
import type { StoredItem } from '../../../content/sets/stored-item.ts';
import { allOrNothing } from '../../../data/media.ts';
import { LIMITS } from '../../../engine/limits.ts';
import { explain } from '../../../platform/messages.ts';
import { setsText as t } from '../../../platform/texts.ts';
import { Button, Buttons } from '../../../ui/controls/Button.tsx';
import { Icon } from '../../../ui/controls/Icon.tsx';
import { useTyped } from '../../../ui/hooks.ts';
import { Dialog, tell } from '../../../ui/overlays/Dialog.tsx';
import { openDialog } from '../../../ui/overlays/overlays.tsx';
import { Picture } from '../../../ui/sets/Picture.tsx';
import { searchForPicture } from '../../../ui/sets/PictureSearch.tsx';
import { sayWithUndo } from '../undo.ts';
import { isFullOfPhotos } from './add-files.ts';
import { takePhoto } from './Camera.tsx';
import { adjustFrame } from './Framing.tsx';
import { choosePhotos } from './PhotoSources.tsx';
import { recordVoice } from './VoiceRecorder.tsx';

interface ItemProps {
  readonly set: OwnSet;
  readonly item: StoredItem;
}

function nameOf({ word, picture }: StoredItem, number: number): string {
  return word ?? (picture ? mediaName(picture) : t('wordNumber', { number }));
}

/** A photo or recording that is lost by this can be had back. */
async function replace(
  { set, item }: ItemProps,
  field: MediaField,
  change: Parameters<typeof allOrNothing>[0],
): Promise<void> {
  if (!(await allOrNothing(change))) return tell(t('notSaved'), t('problem.noRoom'));
  const id = storedMediaId(item[field]);
  if (id) sayWithUndo(t('changed'), setMedia[field].keyOf(set.head.player, set.id, item.id, id));
}

async function givePhoto(props: ItemProps, [file]: readonly File[]): Promise<void> {
  if (!file) return;
  if (!storedMediaId(props.item.picture) && isFullOfPhotos(props.set)) {
    return tell(t('notSaved'), t('problem.full', { most: LIMITS.setPhotos }));
  }
  const photo = await resizePhoto(file);
  if (!photo.ok) return tell(t('notSaved'), explain(photo.problem));
  await replace(props, 'picture', (keep) => putPhoto(props.set, props.item, photo.value, keep));
}

async function changePicture(props: ItemProps): Promise<void> {
  const { item, set } = props;
  const from = (close: () => void, take: () => Promise<File[]>) => (): void => {
    close();
    void take().then((files) => givePhoto(props, files));
  };
  const picture = await searchForPicture({
    word: item.word ?? '',
    language: set.language,
    canRemove: item.picture !== undefined,
    actions: (close) => (
      <Buttons
        commands={[
          { label: t('ownPhoto'), icon: image, run: from(close, () => choosePhotos(false)) },
          { label: t('camera'), icon: cameraIcon, run: from(close, takePhoto) },
        ]}
      />
    ),
  });
  if (picture !== undefined)
    await replace(props, 'picture', () => editItem(set, item, { picture }));
}

async function changeVoice(props: ItemProps, name: string): Promise<void> {
  const { set, item } = props;
  const wav = await recordVoice(name, item.voice);
  if (wav === 'remove') await replace(props, 'voice', () => editItem(set, item, { voice: '' }));
  else if (wav) await replace(props, 'voice', (keep) => putVoice(set, item, wav, keep));
}

/** Enter moves down its column, as in a spreadsheet, so that a set is typed without a pointer. */
function toNextItem(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
  if (event.key !== 'Enter' || event.isComposing) return;
  const next = event.currentTarget.closest('li')?.nextElementSibling;
  const [word, hint] = next?.querySelectorAll('input') ?? [];
  // The empty item at the end starts with its word.
  (event.currentTarget.name === 'hint' && word?.value ? hint : word)?.focus();
}

interface TextProps extends ItemProps {
  readonly field: 'word' | 'hint' | 'section' | 'talk';
  readonly label?: string;
  readonly placeholder?: string;
}

function ItemText({ set, item, field, label, placeholder }: TextProps): JSX.Element {
  const [typed, type] = useTyped(item[field] ?? '');
  return (
    <input
      class={`input set-item-${field}`}
      name={field}
      dir="auto"
      autocapitalize="off"
      autocomplete="off"
      enterkeyhint="next"
      maxLength={field === 'hint' ? undefined : LONGEST_TEXT}
      aria-label={label}
      placeholder={placeholder}
      value={typed ?? item[field] ?? ''}
      onKeyDown={toNextItem}
      onInput={({ currentTarget: { value } }) => {
        type(value, tidy(value));
        editItem(set, item, { [field]: tidy(value) });
      }}
    />
  );
}

async function showMore(props: ItemProps, name: string, row: Element | null): Promise<void> {
  const chosen = await openDialog<'picture' | 'remove'>((close) => (
    <Dialog
      title={name}
      onClose={() => close()}
      actions={
        <Buttons
          commands={[
            { label: t('remove'), icon: trash, run: () => close('remove') },
            { label: t('done'), primary: true, run: () => close() },
          ]}
        />
      }
    >
      {(['talk', 'section'] as const).map((field) => (
        <label key={field} class="field">
          <span class="field-label">{t(field)}</span>
          <ItemText {...props} field={field} placeholder={t(`${field}Example`)} />
        </label>
      ))}
      <Button icon={image} onClick={() => close('picture')}>
        {t('changePicture')}
      </Button>
    </Dialog>
  ));
  if (chosen === 'picture') await changePicture(props);
  if (chosen !== 'remove') return;
  // The focus would otherwise be lost with the item.
  (row?.nextElementSibling ?? row?.previousElementSibling)?.querySelector('button')?.focus();
  sayWithUndo(t('deleted', { title: name }), removeItem(props.set, props.item));
}

interface EditorProps extends ItemProps {
  readonly number: number;
  readonly isBlank: boolean;
  /** The section that starts here. */
  readonly heading: string | undefined;
}

export function ItemEditor({ number, isBlank, heading, ...props }: EditorProps): JSX.Element {
  const { item } = props;
  const name = nameOf(item, number);
  const isPhoto = storedMediaId(item.picture) !== undefined;
  return (
    <li class="set-item" data-blank={isBlank}>
      {heading && <h3 dir="auto">{heading}</h3>}
      <button
        type="button"
        class="set-item-picture centred"
        aria-label={isPhoto ? t('adjust', { name }) : t('pictureFor', { word: name })}
        onClick={() => void (isPhoto ? adjustFrame(item.picture ?? '') : changePicture(props))}
      >
        {item.picture ? <Picture picture={item.picture} /> : <Icon path={image} />}
        {isPhoto && <Icon path={crop} />}
      </button>
      <ItemText
        {...props}
        field="word"
        label={t(isPhoto ? 'caption' : 'wordNumber', { number })}
        placeholder={t(isPhoto ? 'captionHint' : isBlank ? 'addWord' : 'word')}
      />
      <ItemText
        {...props}
        field="hint"
        label={t('hintNumber', { number })}
        placeholder={t('hint')}
      />
      <Button
        kind="quiet"
        class="button-icon set-item-voice"
        icon={item.voice ? speaker : microphone}
        data-recorded={item.voice !== undefined}
        aria-label={t(item.voice ? 'voiceFor' : 'recordFor', { name })}
        onClick={() => void changeVoice(props, name)}
      />
      <Button
        kind="quiet"
        class="button-icon set-item-more"
        icon={dots}
        aria-label={t('moreFor', { name })}
        onClick={({ currentTarget }) => void showMore(props, name, currentTarget.closest('li'))}
      />
    </li>
  );
}
