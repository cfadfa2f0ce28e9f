import cameraIcon from 'icon:camera';
import images from 'icon:images';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { chooseFiles } from '../../../platform/files.ts';
import { explain } from '../../../platform/messages.ts';
import { setsText as t } from '../../../platform/texts.ts';
import { ProgressBar } from '../../../ui/controls/fields.tsx';
import { Warning } from '../../../ui/controls/Warning.tsx';
import { Buttons } from '../../../ui/controls/Button.tsx';
import { useDropping } from '../../../ui/input/dropping.ts';
import { addFiles, progress, refusals } from './add-files.ts';
import { takePhoto } from './Camera.tsx';

export function choosePhotos(multiple: boolean): Promise<File[]> {
  return chooseFiles({ accept: 'image/*,.heic', multiple });
}

/** The ways in for photos: chosen, taken, dropped or pasted. Without `set`, they make a new one. */
export function PhotoSources({ set }: { readonly set?: string }): JSX.Element {
  const add = (files: File[]): void => void addFiles(files, set);
  // A dialog that is open takes its own files.
  const isOver = useDropping((...files) => document.querySelector('dialog') ?? add(files));
  const label = t(set ? 'addPhotos' : 'choosePhotos');
  const commands = [
    { label, icon: images, primary: !set, run: () => choosePhotos(true).then(add) },
    { label: t('camera'), icon: cameraIcon, run: () => takePhoto().then(add) },
  ];
  return (
    <div class="row photo-sources filled" data-over={isOver}>
      <Buttons commands={commands} />
    </div>
  );
}

/** How far the files have got, and what was refused. */
export function FileProgress(): JSX.Element {
  const now = progress.value;
  // On a phone the buttons fill the screen, and what they did would be told out of sight.
  useEffect(() => {
    if (!now && refusals.value.length === 0) return;
    document.querySelector('.photo-progress, .sets .warning')?.scrollIntoView({ block: 'nearest' });
  }, [now === undefined, refusals.value.length > 0]);
  return (
    <>
      {now && (
        <div class="photo-progress">
          <span aria-hidden="true">{t('adding', now)}</span>
          <ProgressBar label={t('adding', now)} fraction={(now.number - 0.5) / now.total} />
        </div>
      )}
      {refusals.value.map((problem, index) => (
        <Warning key={index} refusal text={explain(problem)} />
      ))}
    </>
  );
}
