import cameraIcon from 'icon:camera';
import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { snapshotOf } from '../../../content/photos/resize.ts';
import { chooseFiles } from '../../../platform/files.ts';
import { setsText as t } from '../../../platform/texts.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { Dialog } from '../../../ui/overlays/Dialog.tsx';
import { openDialog } from '../../../ui/overlays/overlays.tsx';
import { Warning } from '../../../ui/controls/Warning.tsx';
import './Framing.css';

/** Shows the camera in a video element while the component is shown. True if it was refused. */
export function useCamera(
  video: RefObject<HTMLVideoElement | null>,
  wanted: MediaTrackConstraints,
): boolean {
  const [isRefused, setRefused] = useState(false);
  useLayoutEffect(() => {
    const opening = navigator.mediaDevices.getUserMedia({ video: wanted });
    opening.then(
      (stream) => video.current && (video.current.srcObject = stream),
      () => setRefused(true),
    );
    const stop = (stream: MediaStream): void => stream.getTracks().forEach((track) => track.stop());
    return () => void opening.then(stop, () => undefined);
  }, []);
  return isRefused;
}

function Camera({ close }: { readonly close: (photo?: File) => void }): JSX.Element {
  const video = useRef<HTMLVideoElement>(null);
  const isRefused = useCamera(video, { width: 1600 });
  const [isReady, setReady] = useState(false);

  async function shoot(): Promise<void> {
    if (video.current) close(new File([await snapshotOf(video.current)], t('camera')));
  }

  return (
    <Dialog
      kind="wide"
      title={t('camera')}
      onClose={() => close()}
      actions={
        <Button kind="primary" icon={cameraIcon} disabled={!isReady} onClick={() => void shoot()}>
          {t('camera')}
        </Button>
      }
    >
      {isRefused ? (
        <Warning refusal text={t('noCamera')} />
      ) : (
        <video
          ref={video}
          class="set-camera"
          autoplay
          muted
          playsInline
          onPlaying={() => setReady(true)}
        />
      )}
    </Dialog>
  );
}

/** A phone has a camera app of its own. Elsewhere the page shows the webcam, where it may. */
export async function takePhoto(): Promise<File[]> {
  if ('capture' in HTMLInputElement.prototype || !isSecureContext) {
    return chooseFiles({ accept: 'image/*', capture: 'environment' });
  }
  const photo = await openDialog<File>((close) => <Camera close={close} />);
  return photo ? [photo] : [];
}
