import folderOpen from 'icon:folder-open';
import microphone from 'icon:microphone-fill';
import speaker from 'icon:speaker-high';
import stopIcon from 'icon:stop-fill';
import trash from 'icon:trash';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { playAddress, sayItem, stopSaying } from '../../../content/sets/say.ts';
import type { MediaRef } from '../../../content/sets/set.ts';
import { readVoice } from '../../../content/sets/voice.ts';
import { LIMITS } from '../../../engine/limits.ts';
import { allowRecording } from '../../../platform/audio/audio-session.ts';
import { chooseFiles } from '../../../platform/files.ts';
import { explain, formatDuration } from '../../../platform/messages.ts';
import { setsText as t } from '../../../platform/texts.ts';
import { Button, Buttons } from '../../../ui/controls/Button.tsx';
import { Warning } from '../../../ui/controls/Warning.tsx';
import { Dialog } from '../../../ui/overlays/Dialog.tsx';
import { openDialog } from '../../../ui/overlays/overlays.tsx';

type Wav = Uint8Array<ArrayBuffer>;

const LONGEST_MILLIS = LIMITS.recordingSeconds * 1000;
const TICK_MILLIS = 200;

/** Records until `stop` is aborted or the time is up, then lets the microphone go. */
async function record(stop: AbortSignal, onTime: (millis: number) => void): Promise<File> {
  const endRecording = allowRecording();
  let stream: MediaStream | undefined;
  const chunks: Blob[] = [];
  let timer: ReturnType<typeof setInterval> | undefined;
  try {
    stream = await navigator.mediaDevices.getUserMedia({ audio: true });
    const recorder = new MediaRecorder(stream);
    const start = performance.now();
    recorder.ondataavailable = ({ data }) => chunks.push(data);
    recorder.start();
    timer = setInterval(() => {
      const millis = performance.now() - start;
      if (stop.aborted || millis >= LONGEST_MILLIS) recorder.stop();
      else onTime(millis);
    }, TICK_MILLIS);
    await new Promise((resolve) => (recorder.onstop = resolve));
    return new File(chunks, t('recording'));
  } finally {
    clearInterval(timer);
    for (const track of stream?.getTracks() ?? []) track.stop();
    endRecording();
  }
}

interface VoiceRecorderProps {
  readonly name: string;
  readonly voice: MediaRef | undefined;
  readonly close: (answer?: Wav | 'remove') => void;
}

function VoiceRecorder({ name, voice, close }: VoiceRecorderProps): JSX.Element {
  const [take, setTake] = useState<{ wav: Wav; address: string }>();
  const [millis, setMillis] = useState<number>();
  const [refusal, setRefusal] = useState<string>();
  const stopper = useRef<AbortController>(undefined);
  const isRecording = millis !== undefined;
  useEffect(() => () => stopper.current?.abort(), []);
  useEffect(() => {
    if (take) playAddress(take.address);
    return () => {
      stopSaying();
      if (take) URL.revokeObjectURL(take.address);
    };
  }, [take]);

  async function keep(file: File | undefined): Promise<void> {
    const read = file && (await readVoice(file));
    if (!read) return;
    setRefusal(read.ok ? undefined : explain(read.problem));
    if (!read.ok) return;
    const address = URL.createObjectURL(new Blob([read.value], { type: 'audio/wav' }));
    setTake({ wav: read.value, address });
  }

  async function start(): Promise<void> {
    stopSaying();
    setMillis(0);
    const { signal } = (stopper.current = new AbortController());
    const file = await record(signal, setMillis).catch(() => void setRefusal(t('noMicrophone')));
    setMillis(undefined);
    await keep(file);
  }

  const listen = (): void => (take ? playAddress(take.address) : sayItem({ voice }, ''));
  const choose = async (): Promise<void> => keep((await chooseFiles({ accept: 'audio/*' }))[0]);
  const sources = [
    { label: t('listen'), icon: speaker, disabled: isRecording || !(take ?? voice), run: listen },
    { label: t('chooseFile'), icon: folderOpen, disabled: isRecording, run: choose },
  ];
  const answers = [
    Boolean(voice) && { label: t('remove'), icon: trash, run: () => close('remove') },
    {
      label: t('keep'),
      primary: true,
      disabled: !take || isRecording,
      run: () => close(take?.wav),
    },
  ];
  const actions = <Buttons commands={answers} />;
  return (
    <Dialog title={t('voiceFor', { name })} onClose={() => close()} actions={actions}>
      <div class="set-recorder" data-recording={isRecording}>
        <Button
          autofocus
          icon={isRecording ? stopIcon : microphone}
          onClick={() => (isRecording ? stopper.current?.abort() : void start())}
        >
          {t(isRecording ? 'stop' : 'record')}
        </Button>
        <p class="quiet" dir="ltr">
          {formatDuration(millis ?? 0)} / {formatDuration(LONGEST_MILLIS)}
        </p>
      </div>
      {refusal && <Warning refusal text={refusal} />}
      <div class="row photo-sources filled">
        <Buttons commands={sources} />
      </div>
    </Dialog>
  );
}

/** Gives a new recording, `remove`, or `undefined` if nothing is to change. */
export function recordVoice(name: string, voice?: MediaRef): Promise<Wav | 'remove' | undefined> {
  return openDialog<Wav | 'remove'>((close) => (
    <VoiceRecorder name={name} voice={voice} close={close} />
  ));
}
