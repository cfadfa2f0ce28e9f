import rotate from 'icon:arrow-clockwise';
import down from 'icon:arrow-down';
import left from 'icon:arrow-left';
import right from 'icon:arrow-right';
import up from 'icon:arrow-up';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { cardOf, turned, wholeOf, withImage } from '../../../content/photos/resize.ts';
import { combined, MOST_ZOOM, moved, type Cut } from '../../../content/photos/frame.ts';
import { reframe } from '../../../content/sets/edits.ts';
import { visibleMedia } from '../../../content/sets/library.ts';
import { mediaName } from '../../../content/sets/media.ts';
import { storedMediaId, type MediaRef } from '../../../content/sets/set.ts';
import { wholeBehind } from '../../../content/sets/stored-item.ts';
import { readBytes } from '../../../data/media.ts';
import { linkText as link, setsText as t } from '../../../platform/texts.ts';
import { Buttons, IconButton } from '../../../ui/controls/Button.tsx';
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

interface Framed extends Cut {
  /** It has been turned. */
  readonly picture: HTMLCanvasElement;
}

function Framing(props: Framed & { readonly close: (framed?: Framed) => void }): JSX.Element {
  const [picture, showPicture] = useState(props.picture);
  const [turns, setTurns] = useState(props.turns);
  const [frame, setFrame] = useState(props.frame);

  function turn(): void {
    showPicture(turned(picture));
    setTurns((turns + 1) % 4);
    setFrame({ ...frame, x: 1 - frame.y, y: frame.x });
  }

  const commands = [
    { label: t('turn'), icon: rotate, run: turn },
    { label: t('done'), primary: true, run: () => props.close({ picture, turns, frame }) },
  ];
  const actions = <Buttons commands={commands} />;
  return (
    <Dialog kind="wide" title={t('frame')} onClose={() => props.close()} actions={actions}>
      <div class="framing-stage stage">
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
export async function adjustFrame(ref: MediaRef): Promise<void> {
  const photo = (await visibleMedia()).get(storedMediaId(ref) ?? '')?.media;
  // A photo that came in a file has only its card.
  const behind = photo && wholeBehind(photo);
  const bytes = behind && (await readBytes(behind.whole.bytes));
  if (behind && !bytes) return say(link('standing.lacking'));
  const whole = await withImage(new Blob([bytes ?? '']), wholeOf).catch(() => undefined);
  if (!photo || !behind || !whole) return say(t('problem.unreadable', { name: mediaName(ref) }));
  const cut = combined(behind.cuts, whole);
  const picture = Array.from({ length: cut.turns }).reduce(turned, whole);
  const framed = await openDialog<Framed>((close) => (
    <Framing picture={picture} {...cut} close={close} />
  ));
  if (!framed) return;
  const { turns, frame } = framed;
  const isStored = await reframe(photo, { turns, frame }, await cardOf(framed.picture, frame));
  if (!isStored) say(t('problem.noRoom'));
}
