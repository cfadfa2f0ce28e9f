import { useLayoutEffect, useState } from 'preact/hooks';

/** Takes a file that is dropped or pasted anywhere on the page. True while one is held over it. */
export function useDropping(take: (file: File) => void): boolean {
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const hover = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(true);
    };
    const receive = (event: Event, file: File | undefined): void => {
      setOver(false);
      if (!file) return;
      event.preventDefault();
      take(file);
    };
    // Cells copied from a spreadsheet come as text and as a picture of themselves.
    const paste = (event: ClipboardEvent): void => {
      if (!event.clipboardData?.getData('text/plain'))
        receive(event, event.clipboardData?.files[0]);
    };
    addEventListener('dragover', hover, options);
    addEventListener('dragleave', (event) => event.relatedTarget ?? setOver(false), options);
    addEventListener('drop', (event) => receive(event, event.dataTransfer?.files[0]), options);
    addEventListener('paste', paste, options);
    return () => listening.abort();
  }, []);
  return isOver;
}
