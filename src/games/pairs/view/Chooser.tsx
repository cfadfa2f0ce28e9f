import play from 'icon:play-fill';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { findSet } from '../../../content/sets/library.ts';
import type { ItemSet } from '../../../content/sets/set.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { Slider, Switch } from '../../../ui/controls/fields.tsx';
import { useAwaited } from '../../../ui/loading.tsx';
import { Dialog } from '../../../ui/overlays/Dialog.tsx';
import { openDialog } from '../../../ui/overlays/overlays.tsx';
import type { ScreenProps } from '../../contract.ts';
import { parseDeck, type Options, type Pairs } from '../dealing.ts';
import { FEWEST_PAIRS, MOST_PAIRS } from '../setup.ts';
import './Chooser.css';
import { DeckChoice } from './DeckChoice.tsx';
import { Seats, seatsToday } from './Seats.tsx';
import { t } from './words.ts';

interface Chosen {
  readonly options: Partial<Options>;
  /** Someone who starts on a set alone goes through all of it. */
  readonly runThrough: ItemSet | undefined;
}

interface ChooserProps {
  readonly stored: Options;
  /** The id of the set that the game on the table was dealt from. */
  readonly setInPlay: string | undefined;
  readonly close: (chosen?: Chosen) => void;
}

function Chooser({ stored, setInPlay, close }: ChooserProps): JSX.Element {
  const [choices, setChoices] = useState(() => ({ ...stored, seats: seatsToday(stored) }));
  const { deck, pairs, faceUp, seats, computer } = choices;
  const change = (changes: Partial<typeof choices>): void =>
    setChoices((old) => ({ ...old, ...changes }));
  const { setId } = parseDeck(deck);
  const found = useAwaited(async () => (setId ? findSet(setId) : undefined), [setId]);
  const set = found && 'value' in found && found.value?.id === setId ? found.value : undefined;

  function accept(): void {
    const alone = seats.length === 1 && computer === 'none';
    const options = { deck, pairs, faceUp, computer, seats };
    close({ options, runThrough: alone && setId !== setInPlay ? set : undefined });
  }

  return (
    <Dialog
      title={t('choose')}
      kind="wide"
      onClose={() => close()}
      actions={
        <Button kind="primary" icon={play} class="pairs-start" onClick={accept}>
          {t('play')}
        </Button>
      }
    >
      <Seats seats={seats} computer={computer} onChange={change} />
      <Slider
        label={t('size')}
        min={FEWEST_PAIRS}
        max={MOST_PAIRS}
        value={pairs}
        text={t('pairCount', { count: pairs })}
        onChange={(value) => change({ pairs: value })}
      />
      <DeckChoice deck={deck} set={set} onChange={(value) => change({ deck: value })} />
      <Switch
        label={t('faceUp')}
        note={t('faceUpNote')}
        value={faceUp}
        onChange={(value) => change({ faceUp: value })}
      />
    </Dialog>
  );
}

/** Lets the player choose the players, the size and the cards. `undefined` unless they press Play. */
export function chooseGame({ session, host }: ScreenProps<Pairs>): Promise<Chosen | undefined> {
  const { deck = '' } = session.game.peek()?.info ?? {};
  const setInPlay = parseDeck(deck).setId;
  const stored = { ...host.options.value, ...(setInPlay !== undefined && { deck }) };
  return openDialog<Chosen>((close) => <Chooser {...{ stored, setInPlay, close }} />);
}
