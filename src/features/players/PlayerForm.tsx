import camera from 'icon:camera';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { resizePhoto, withImage } from '../../content/photos/resize.ts';
import { chooseFiles } from '../../platform/files.ts';
import { explain } from '../../platform/messages.ts';
import { addPlayer, editPlayer, players, type Player } from '../../data/players.ts';
import { playersText as t } from '../../platform/texts.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Choice, Form, NameField, Select, type Option } from '../../ui/controls/fields.tsx';
import { Warning } from '../../ui/controls/Warning.tsx';
import { showDialog, tell } from '../../ui/overlays/Dialog.tsx';
import { ManagePlayer } from './ManagePlayer.tsx';
import { copyGentleSettings, gentlePlayers } from './gentle-settings.ts';
import { distinctName, isPhoto, namesakesOf, PLAYER_PICTURES } from '../../play/player-name.ts';
import './Players.css';

const PICTURES = Object.keys(PLAYER_PICTURES) as (keyof typeof PLAYER_PICTURES)[];
/** The side of a player's photo in pixels: small, since it is read with the player at every start. */
const PHOTO_SIDE = 192;

/** Edits a player or adds one, and settles with their id. */
export async function showPlayerForm(player?: Player): Promise<string | undefined> {
  const models = player ? [] : await gentlePlayers();
  return showDialog<string>(t(player ? 'editing' : 'add'), (close) => (
    <PlayerForm player={player} models={models} close={close} />
  ));
}

function unusedPicture(): string {
  return PICTURES.find((name) => !players.value.some(({ picture }) => picture === name)) ?? 'fox';
}

/** A square from a card's picture, a little above the middle, as a `data:` address. */
function squareOf(card: HTMLImageElement): string {
  const side = { width: PHOTO_SIDE, height: PHOTO_SIDE };
  const canvas = Object.assign(document.createElement('canvas'), side);
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const height = (PHOTO_SIDE * card.height) / card.width;
  context.imageSmoothingQuality = 'high';
  context.drawImage(card, 0, (PHOTO_SIDE - height) / 3, PHOTO_SIDE, height);
  return canvas.toDataURL('image/jpeg', 0.85);
}

async function choosePhoto(): Promise<string | undefined> {
  const [file] = await chooseFiles({ accept: 'image/*' });
  const photo = file && (await resizePhoto(file));
  if (photo?.ok) return withImage(new Blob([photo.value.card]), squareOf);
  if (photo) await tell(t('photo'), explain(photo.problem));
  return undefined;
}

function PictureChoice(props: { value: string; onChange: (picture: string) => void }): JSX.Element {
  const { value, onChange } = props;
  const [photo, setPhoto] = useState(isPhoto(value) ? value : undefined);
  const options = PICTURES.map((name): Option<string> => ({
    value: name,
    label: t(`picture.${name}`),
    picture: <img src={PLAYER_PICTURES[name]} alt="" />,
  }));
  if (photo) options.push({ value: photo, label: t('photo'), picture: <img src={photo} alt="" /> });

  async function addPhoto(): Promise<void> {
    const chosen = await choosePhoto();
    if (!chosen) return;
    setPhoto(chosen);
    onChange(chosen);
  }

  return (
    <>
      <Choice label={t('picture')} value={value} options={options} onChange={onChange} />
      <Button icon={camera} onClick={() => void addPhoto()}>
        {t('choosePhoto')}
      </Button>
    </>
  );
}

interface PlayerFormProps {
  readonly player: Player | undefined;
  /** The players whose gentle settings a new one can start with. */
  readonly models: readonly Player[];
  readonly close: (id?: string) => void;
}

function PlayerForm({ player, models, close }: PlayerFormProps): JSX.Element {
  const [name, setName] = useState(player?.name ?? '');
  const [picture, setPicture] = useState(() => player?.picture ?? unusedPicture());
  const [model, setModel] = useState('');
  const [saving, setSaving] = useState(false);

  async function submit(): Promise<void> {
    if (saving) return;
    setSaving(true);
    // Only what was changed here, since another tab may have changed the rest.
    if (player && name !== player.name) editPlayer(player.id, { name });
    if (player && picture !== player.picture) editPlayer(player.id, { picture });
    const { id } = player ?? addPlayer(name, picture);
    if (model) await copyGentleSettings(model, id);
    close(id);
  }

  const repeated = !saving && namesakesOf({ id: player?.id ?? '', name }).length > 0;
  return (
    <Form class="stack player-form" onSubmit={submit}>
      <NameField label={t('name')} value={name} onChange={setName} autofocus />
      {repeated && <Warning text={t('repeated', { name: name.trim() })} />}
      <PictureChoice value={picture} onChange={setPicture} />
      {models.length > 0 && (
        <Select
          label={t('model')}
          value={model}
          options={[
            { value: '', label: t('noModel') },
            ...models.map((one) => ({ value: one.id, label: distinctName(one) })),
          ]}
          onChange={setModel}
        />
      )}
      <Button type="submit" kind="primary">
        {t('save')}
      </Button>
      {player && <ManagePlayer player={player} onGone={() => close()} />}
    </Form>
  );
}
