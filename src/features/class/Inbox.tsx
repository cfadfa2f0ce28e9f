// Hand-ins that come by hand: one link opened, many pasted, files, or the camera.
import camera from 'icon:camera';
import check from 'icon:check';
import folder from 'icon:folder-open';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { LIMITS, MEGABYTE } from '../../engine/limits.ts';
import { excerpt, fail, type Result } from '../../engine/result.ts';
import { playEffect } from '../../platform/audio/sound.ts';
import { chooseFiles } from '../../platform/files.ts';
import { explain, formatNumber } from '../../platform/messages.ts';
import { navigate, type RouteProps } from '../../platform/navigation.ts';
import { players } from '../../data/players.ts';
import { classText as t } from '../../platform/texts.ts';
import { Icon } from '../../ui/controls/Icon.tsx';
import { Warning } from '../../ui/controls/Warning.tsx';
import { Buttons } from '../../ui/controls/Button.tsx';
import { useDropping } from '../../ui/input/dropping.ts';
import { lazy, useLoaded } from '../../ui/loading.tsx';
import { say } from '../../ui/overlays/say.ts';
import { showDialog } from '../../ui/overlays/Dialog.tsx';
import { handInsIn } from '../homework/hand-in.ts';
import { ProblemPage } from '../../ui/frame/ProblemPage.tsx';
import { PlayerButton } from '../players/PlayerButton.tsx';
import { weekRoute } from './classes.ts';
import './ClassPage.css';
import { takeIn, type Taken } from './take-in.ts';

const MOST_AT_ONCE = 500;

const Scanner = lazy(async () => (await import('./Scanner.tsx')).Scanner);

interface Line {
  /** Its file's name, or its place among those that were pasted. */
  readonly source: string;
  readonly taken: Result<Taken>;
}

function takenText({ name, isRepeat }: Taken): string {
  return t(isRepeat ? 'inbox.repeat' : 'inbox.taken', { name });
}

/** A picture's QR codes, or any other file's text. */
async function textOf(file: File): Promise<string> {
  if (!file.type.startsWith('image/')) return file.text();
  return (await import('./Scanner.tsx')).scan(file);
}

function Inbox(): JSX.Element {
  const [lines, setLines] = useState<readonly Line[]>([]);
  const [isScanning, setScanning] = useState(false);
  const add = (source: string, taken: Result<Taken>): void =>
    setLines((old) => [{ source, taken }, ...old]);

  async function takeText(text: string, file = ''): Promise<void> {
    const codes = handInsIn(text);
    if (codes.length === 0) return add(file, fail('class.problem.none'));
    if (codes.length > MOST_AT_ONCE) {
      return add(file, fail('class.problem.tooManyAtOnce', { most: MOST_AT_ONCE }));
    }
    for (const [index, code] of codes.entries()) {
      add(file || (codes.length > 1 ? formatNumber(index + 1) : ''), await takeIn(code));
    }
  }

  async function takeFiles(files: readonly File[]): Promise<void> {
    const tooLarge = fail('class.problem.tooLarge', { megabytes: LIMITS.photoBytes / MEGABYTE });
    for (const file of files) {
      if (file.size > LIMITS.photoBytes) add(excerpt(file.name), tooLarge);
      else await takeText(await textOf(file).catch(() => ''), excerpt(file.name));
    }
  }

  /** Over plain HTTP a page has no camera, but the device's own can take a photo. */
  function openCamera(): void {
    if (isSecureContext) setScanning(!isScanning);
    else void chooseFiles({ accept: 'image/*', capture: 'environment' }).then(takeFiles);
  }

  function takeBox({ currentTarget: box }: { currentTarget: HTMLTextAreaElement }): void {
    if (box.value.trim().length < 2) return;
    void takeText(box.value);
    box.value = '';
  }

  useDropping((...files) => void takeFiles(files));
  const count = lines.filter(({ taken }) => taken.ok && !taken.value.isRepeat).length;
  const openFiles = (): Promise<void> => chooseFiles({ multiple: true }).then(takeFiles);
  const commands = [
    { label: t('inbox.scan'), icon: camera, checked: isScanning, run: openCamera },
    { label: t('inbox.files'), icon: folder, run: openFiles },
  ];
  return (
    <>
      {isScanning ? (
        <Scanner onCode={(text) => void takeText(text).then(() => playEffect('match'))} />
      ) : (
        <label class="field" data-takes-links>
          <span class="field-label">{t('inbox.paste')}</span>
          <textarea class="input" rows={3} dir="ltr" autofocus onInput={takeBox} />
        </label>
      )}
      <div class="row class-actions">
        <Buttons commands={commands} />
      </div>
      <p role="status">{lines.length > 0 && t('inbox.count', { count })}</p>
      <ul class="class-inbox">
        {lines.map(({ source, taken }, index) => (
          <li key={lines.length - index} style={{ order: taken.ok || isScanning ? 1 : 0 }}>
            {taken.ok ? (
              <>
                <Icon path={check} /> {takenText(taken.value)}
              </>
            ) : (
              <Warning refusal text={`${source && `${source}: `}${explain(taken.problem)}`} />
            )}
          </li>
        ))}
      </ul>
    </>
  );
}

export function openInbox(): void {
  void showDialog(t('takeIn'), () => <Inbox />);
}

/** `#/hand-in/CODE`: takes it in, and shows that homework's results. */
export function HandInPage({ rest }: RouteProps): JSX.Element | null {
  const taken = useLoaded(() => takeIn(rest), [rest]);
  useLayoutEffect(() => {
    if (!taken?.ok) return;
    navigate(weekRoute(taken.value.homework), { replace: true });
    say(takenText(taken.value));
  }, [taken]);
  return taken?.ok === false ? (
    <ProblemPage title={t('takeIn')} text={explain(taken.problem)}>
      {players.value.length > 1 && <PlayerButton />}
    </ProblemPage>
  ) : null;
}
