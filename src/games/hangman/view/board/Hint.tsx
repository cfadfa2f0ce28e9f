import type { JSX } from 'preact';
import { hintPictureUrl } from '../../../../content/packs/hint-pictures.ts';
import { useAwaited } from '../../../../ui/loading.tsx';
import { t } from '../t.ts';

interface HintProps {
  readonly hint: string | undefined;
  readonly picture: string | undefined;
}

export function Hint({ hint, picture }: HintProps): JSX.Element | null {
  // The pictures are a download of their own, so a phrase that is already here comes first.
  const wanted = hint ? undefined : picture;
  const found = useAwaited(async () => wanted && hintPictureUrl(wanted), [wanted]);
  if (wanted && !found) return null;
  const address = found && 'value' in found ? found.value : undefined;
  return (
    <div class="hangman-hint" role="note" aria-label={t('hint')} dir="auto">
      {address ? <img src={address} alt={t('hint.picture')} /> : (hint ?? t('hint.none'))}
    </div>
  );
}
