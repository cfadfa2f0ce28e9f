import rotate from 'icon:arrow-clockwise';
import down from 'icon:arrow-down';
import left from 'icon:arrow-left';
import right from 'icon:arrow-right';
import up from 'icon:arrow-up';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { cardOf, jpegOf, turned, wholeOf, withImage } from '../../../content/photos/resize.ts';
import { FIRST_FRAME, MOST_ZOOM, moved, type Frame } from '../../../content/photos/frame.ts';
import { editItem, putPhoto } from '../../../content/sets/edits.ts';
import { forgetMedia, mediaName } from '../../../content/sets/media.ts';
import { fullPhotos, setMedia } from '../../../content/sets/records.ts';
import { storedMediaId } from '../../../content/sets/set.ts';
import type { StoredItem } from '../../../content/sets/stored-item.ts';
import { allOrNothing } from '../../../data/define-record.ts';
import { setsText as t } from '../../../platform/texts.ts';
import { Button, IconButton } from '../../../ui/controls/Button.tsx';
import { Dialog } from '../../../ui/overlays/Dialog.tsx';
import { Slider } from '../../../ui/controls/fields.tsx';
import { openDialog } from '../../../ui/overlays/overlays.tsx';
import { say } from '../../../ui/overlays/say.ts';
import './Framing.css';
import { Viewfinder } from './Viewfinder.tsx';

/** As a share of the picture. */
const STEP = 0.05;
const ARROWS = [
  ['left', left, -STEP, 0],
  ['up', up, 0, -STEP],
  ['down', down, 0, STEP],
  ['right', right, STEP, 0],
] as const;

interface Framed {
  readonly picture: HTMLCanvasElement;
  readonly frame: Frame;
}

function Framing(props: Framed & { readonly close: (framed?: Framed) => void }): JSX.Element {
  const [picture, showPicture] = useState(props.picture);
  const [frame, setFrame] = useState(props.frame);

  function turn(): void {
    showPicture(turned(picture));
    setFrame({ ...frame, x: 1 - frame.y, y: frame.x });
  }

  return (
    <Dialog
      kind="wide"
      title={t('frame')}
      onClose={() => props.close()}
      actions={
        <>
          <Button icon={rotate} onClick={turn}>
            {t('turn')}
          </Button>
          <Button kind="primary" onClick={() => props.close({ picture, frame })}>
            {t('done')}
          </Button>
        </>
      }
    >
      <div class="framing-stage">
        <Viewfinder picture={picture} frame={frame} onChange={setFrame} />
      </div>
      <small class="quiet">{t('frameNote')}</small>
      <div class="framing-controls row">
        <Slider
          label={t('zoom')}
          min={1}
          max={MOST_ZOOM}
          step={0.1}
          value={frame.zoom}
          text={t('times', { zoom: frame.zoom })}
          onChange={(zoom) => setFrame({ ...frame, zoom })}
        />
        <div class="row" dir="ltr">
          {ARROWS.map(([way, icon, dx, dy]) => (
            <IconButton
              key={way}
              kind="plain"
              icon={icon}
              label={t(way)}
              onClick={() => setFrame(moved(frame, picture, dx, dy))}
            />
          ))}
        </div>
      </div>
    </Dialog>
  );
}

/** Lets the player choose the part of a photo that its card shows. */
export async function adjustFrame(set: string, item: StoredItem): Promise<void> {
  const id = storedMediaId(item.picture) ?? '';
  // A photo that came in a file has only its card.
  const full = await fullPhotos.get(id, set);
  const bytes = (full ?? (await setMedia.get(id, set)))?.bytes;
  const picture = await withImage(new Blob([bytes ?? '']), wholeOf).catch(() => undefined);
  if (!bytes || !picture)
    return say(t('problem.unreadable', { name: mediaName(item.picture ?? '') }));
  const framed = await openDialog<Framed>((close) => (
    <Framing picture={picture} frame={full?.frame ?? FIRST_FRAME} close={close} />
  ));
  if (!framed) return;
  const whole = framed.picture === picture ? bytes : await jpegOf(framed.picture);
  const card = await cardOf(framed.picture, framed.frame);
  const isStored = await allOrNothing(() => {
    putPhoto(set, id, { whole, card, frame: framed.frame });
    editItem(set, item, {});
  });
  if (isStored) forgetMedia(id);
  else say(t('problem.noRoom'));
}
