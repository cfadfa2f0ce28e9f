import type { ComponentType } from 'preact';
import { Dialog } from '../../ui/Dialog.tsx';
import { HelpPage } from '../../ui/HelpPage.tsx';
import { openDialog } from '../../ui/overlays.tsx';
import { t } from './t.ts';

export function showHelp(game: string, Help: ComponentType): void {
  void openDialog((close) => (
    <Dialog title={t('help', { game })} onClose={() => close()}>
      <HelpPage Help={Help} />
    </Dialog>
  ));
}
