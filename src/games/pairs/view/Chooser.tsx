import cards from 'icon:cards';
import play from 'icon:play-fill';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { findSet } from '../../../content/sets/library.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import type { Command } from '../../../ui/controls/command.ts';
import { Slider, Switch } from '../../../ui/controls/fields.tsx';
import { useLoaded } from '../../../ui/loading.tsx';
import { Dialog } from '../../../ui/overlays/Dialog.tsx';
import { openDialog } from '../../../ui/overlays/overlays.tsx';
import { parseDeck, type Options, type PairsProps } from '../dealing.ts';
import { FEWEST_PAIRS, MOST_PAIRS } from '../setup.ts';
import './Chooser.css';
import { DeckChoice } from './DeckChoice.tsx';
import { Seats, seatsToday } from './Seats.tsx';
import { t } from './words.ts';

export function showBoard({ host }: PairsProps): void {
  if (host.page !== '') host.go('', { replace: true });
}

/** Starts a game as the player last chose it, or with these changes. */
export async function playChosen(props: PairsProps, changes?: Partial<Options>): Promise<void> {
  if (await props.session.newGame(changes)) showBoard(props);
}

/** Lets the player choose the players, the size and the cards. */
export function chooseCommand(props: PairsProps): Command {
  const run = (): void => void openDialog((close) => <Chooser {...props} close={close} />);
  return { label: t('choose'), icon: cards, needs: 'newGame', run };
}

function Chooser(props: PairsProps & { readonly close: () => void }): JSX.Element {
  const { session, host, close } = props;
  const [deckInPlay] = useState(session.game.peek()?.info.deck ?? '');
  const setInPlay = parseDeck(deckInPlay).setId;
  const [choices, setChoices] = useState(() => ({
    ...host.options.value,
    ...(setInPlay !== undefined && { deck: deckInPlay }),
    seats: seatsToday(host.options.value),
  }));
  const { deck, pairs, faceUp, seats, computer } = choices;
  const change = (changes: Partial<typeof choices>): void =>
    setChoices((old) => ({ ...old, ...changes }));
  const { setId } = parseDeck(deck);
  const found = useLoaded(async () => (setId ? findSet(setId) : undefined), [setId]);
  const set = found?.id === setId ? found : undefined;

  function accept(): void {
    const alone = seats.length === 1 && computer === 'none';
    const options = { deck, pairs, faceUp, computer, seats };
    close();
    if (!set || !alone || setId === setInPlay) return void playChosen(props, options);
    // Someone who starts on a set alone goes through all of it.
    host.options.update(options);
    host.playSet(set);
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
