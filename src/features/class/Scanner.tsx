// Reads QR codes. It is fetched, with its WebAssembly, when a teacher first scans.
import { BarcodeDetector, prepareZXingModule } from 'barcode-detector/ponyfill';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import wasm from 'zxing-wasm/reader/zxing_reader.wasm?url';
import { uiText as ui } from '../../platform/texts.ts';
import { Warning } from '../../ui/controls/Warning.tsx';
import { useSteady } from '../../ui/hooks.ts';
import { CameraView } from '../sets/editor/Camera.tsx';

const PAUSE_MILLIS = 150;

// Left to itself, the library fetches this from another site.
prepareZXingModule({ overrides: { locateFile: () => wasm } });
const detector = new BarcodeDetector({ formats: ['qr_code'] });

/** The text of each code in a picture, a line each. */
export async function scan(source: Blob | HTMLVideoElement): Promise<string> {
  return (await detector.detect(source)).map(({ rawValue }) => rawValue).join('\n');
}

/** Shows the camera, and reports each code once. */
export function Scanner(props: { readonly onCode: (text: string) => void }): JSX.Element {
  const video = useRef<HTMLVideoElement>(null);
  const [hasFailed, setFailed] = useState(false);
  const onCode = useSteady(props.onCode);
  useEffect(() => {
    const seen = new Set(['']);
    async function watch(): Promise<void> {
      while (video.current) {
        // A video knows its size before it has a frame, and the detector refuses one with none.
        const hasFrame = video.current.readyState >= HTMLMediaElement.HAVE_CURRENT_DATA;
        const text = hasFrame ? await scan(video.current) : '';
        if (!seen.has(text)) onCode(text);
        seen.add(text);
        await new Promise((resolve) => setTimeout(resolve, PAUSE_MILLIS));
      }
    }
    watch().catch(() => setFailed(true));
  }, []);
  if (hasFailed) return <Warning refusal text={ui('loadFailed')} />;
  const wanted = { width: 1920, facingMode: 'environment' };
  return <CameraView video={video} wanted={wanted} class="class-camera" />;
}
