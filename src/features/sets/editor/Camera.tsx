import cameraIcon from 'icon:camera';
import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { snapshotOf } from '../../../content/photos/resize.ts';
import { chooseFiles } from '../../../platform/files.ts';
import { setsText as t } from '../../../platform/texts.ts';
import { Dialog } from '../../../ui/overlays/Dialog.tsx';
import { openDialog } from '../../../ui/overlays/overlays.tsx';
import { Warning } from '../../../ui/controls/Warning.tsx';
import { CommandButton } from '../../../ui/controls/Button.tsx';
import './Framing.css';

interface CameraViewProps {
  readonly video: RefObject<HTMLVideoElement | null>;
  readonly wanted: MediaTrackConstraints;
  readonly class: string;
  readonly onPlaying?: () => void;
}

/** What the camera sees, or that it was refused. */
export function CameraView({ video, wanted, ...rest }: CameraViewProps): JSX.Element {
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
  if (isRefused) return <Warning refusal text={t('noCamera')} />;
  return <video ref={video} autoplay muted playsInline {...rest} />;
}

function Camera({ close }: { readonly close: (photo?: File) => void }): JSX.Element {
  const video = useRef<HTMLVideoElement>(null);
  const [isReady, setReady] = useState(false);

  async function shoot(): Promise<void> {
    if (video.current) close(new File([await snapshotOf(video.current)], t('camera')));
  }

  const command = { label: t('camera'), icon: cameraIcon, primary: true, run: shoot };
  const actions = <CommandButton command={command} disabled={!isReady} />;
  return (
    <Dialog kind="wide" title={t('camera')} onClose={() => close()} actions={actions}>
      <CameraView
        video={video}
        wanted={{ width: 1600 }}
        class="set-camera"
        onPlaying={() => setReady(true)}
      />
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
