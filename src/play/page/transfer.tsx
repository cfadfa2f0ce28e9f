import { LIMITS } from '../../engine/limits.ts';
import { makeCode } from '../../engine/link.ts';
import type { Result } from '../../engine/result.ts';
import { makeSaveFile, parseSaveFile, saveTooLarge } from '../../engine/save-file.ts';
import type { Save } from '../../engine/save.ts';
import { dayAt } from '../../platform/dates.ts';
import { saveFile } from '../../platform/files.ts';
import { explain } from '../../platform/messages.ts';
import { playText as t } from '../../platform/texts.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { copyLink } from '../../ui/overlays/copy.tsx';
import { showDialog, tell } from '../../ui/overlays/Dialog.tsx';
import { checkSave, offerSave } from './incoming.ts';

/** Mail and chat programs cut a link off at about this length. */
const LONGEST_CODE = 8000;

/** `position` is the same game as a setup with no moves, for when the whole log is too long. */
export function exportSave(save: Save, position?: Save): void {
  const whole = makeSaveFile(save);
  const file = whole.ok || !position ? whole : makeSaveFile(position);
  if (!file.ok) return void tell(t('cannotExport'), explain(file.problem));
  saveFile(`parlour-${save.game}-${dayAt()}.json`, file.value, 'application/json');
  if (!whole.ok) void tell(t('exportedPosition'), explain(whole.problem));
}

async function readSaveFile(file: File): Promise<Result<Save>> {
  if (file.size > LIMITS.saveBytes) return saveTooLarge();
  const save = parseSaveFile(new Uint8Array(await file.arrayBuffer()));
  return save.ok ? checkSave(save.value) : save;
}

export async function openSaveFile(file: File): Promise<void> {
  const save = await readSaveFile(file);
  if (save.ok) offerSave(save.value);
  else await tell(t('cannotOpen'), explain(save.problem));
}

export function shareSave(save: Save, position?: Save): void {
  const { meta, ...log } = save;
  const code = makeCode(meta?.helped ? { ...log, meta: { helped: true } } : log);
  if (code.ok && code.value.length <= LONGEST_CODE) return void copyLink(`play/${code.value}`);
  void showDialog<() => void>(t('tooLong.title'), (close) => (
    <>
      <p>{t('tooLong.text')}</p>
      {position && (
        <Button onClick={() => close(() => shareSave(position))}>{t('tooLong.position')}</Button>
      )}
      <Button kind="primary" onClick={() => close(() => exportSave(save, position))}>
        {t('export')}
      </Button>
    </>
  )).then((chosen) => chosen?.());
}
