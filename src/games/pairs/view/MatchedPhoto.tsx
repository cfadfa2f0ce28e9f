import type { JSX } from 'preact';
import { itemWithPicture } from '../../../content/sets/media.ts';
import { language } from '../../../platform/messages.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { useDelayed } from '../../../ui/hooks.ts';
import { Dialog } from '../../../ui/overlays/Dialog.tsx';
import { ItemShow } from '../../../ui/sets/LookThrough.tsx';
import type { PairsGame } from '../dealing.ts';
import { isPhoto } from '../faces.ts';
import { t } from './words.ts';

/** The second card is seen to turn before the photo covers it. */
const TURN_MILLIS = 600;

interface MatchedPhotoProps {
  readonly game: PairsGame;
  readonly onContinue: () => void;
}

/** The photo that has just been matched fills the screen, with its caption and its voice. */
export function MatchedPhoto({ game, onContinue }: MatchedPhotoProps): JSX.Element | null {
  const { picks, cards, match } = game.view;
  const picture = match ? picks.map((at) => cards[at] ?? '').find(isPhoto) : undefined;
  const hasTurned = useDelayed(picture !== undefined, TURN_MILLIS, false);
  // A photo that is not on this device has only a stand-in.
  const item = picture !== undefined && hasTurned && itemWithPicture(picture);
  if (!item) return null;
  return (
    <Dialog
      kind="full"
      title={t('found')}
      onClose={onContinue}
      actions={
        <Button kind="primary" autofocus onClick={onContinue}>
          {t('continue')}
        </Button>
      }
    >
      <ItemShow item={item} language={game.info.language ?? language.value} />
    </Dialog>
  );
}
