/** Hands the player a file to keep. */
export function saveFile(name: string, content: BlobPart, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name.replace(/[\\/:*?"<>|]/g, '-');
  link.click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

interface Choosing {
  readonly accept?: string;
  readonly multiple?: boolean;
  readonly capture?: 'environment';
}

/** Opens the file chooser. It must be called from a tap or a key. Cancelling gives no files. */
export function chooseFiles(options: Choosing = {}): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file' }, options);
  input.hidden = true;
  // iOS drops the choice of an input that is not in the page.
  document.body.append(input);
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => {
      input.remove();
      resolve([...(input.files ?? [])]);
    };
    input.click();
  });
}
