import stack from 'icon:stack';
import type { ComponentChildren, JSX } from 'preact';
import { DECK_IDS, DECKS, pictureUrl } from '../../../content/decks/decks.ts';
import { deckName, pictureName } from '../../../content/decks/names.ts';
import type { ItemSet } from '../../../content/sets/set.ts';
import { hasVoice } from '../../../platform/speech.ts';
import { setsText as sets } from '../../../platform/texts.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { Choice, Select, type Option } from '../../../ui/controls/fields.tsx';
import { Icon } from '../../../ui/controls/Icon.tsx';
import { pickSet } from '../../../ui/sets/SetPicker.tsx';
import { dealing, makeDeck, parseDeck } from '../dealing.ts';
import type { LearningDeck } from '../decks.ts';
import { matchesIn, sidesOf, type Match } from '../items.ts';
import { Dots } from './Face.tsx';
import { t } from './words.ts';

function learning(deck: LearningDeck, ...faces: ComponentChildren[]): Option<string> {
  const picture = (
    <span class="pairs-sample" aria-hidden="true">
      {faces.map((face, index) => (
        <span key={index} class="centred">
          {face}
        </span>
      ))}
    </span>
  );
  return { value: deck, label: t(`deck.${deck}`), picture };
}

function builtInDecks(): Option<string>[] {
  const [capital = ''] = t('capitals');
  return [
    ...DECK_IDS.map((id) => ({
      value: id,
      label: deckName(id),
      picture: <img src={pictureUrl(DECKS[id].faces[0] ?? '')} alt="" />,
    })),
    learning('words', <img src={pictureUrl('fox')} alt="" />, <small>{pictureName('fox')}</small>),
    learning('dots', '5', <Dots count={5} />),
    learning('sums', <small>3+4</small>, '7'),
    learning('letters', capital, capital.toLowerCase()),
  ];
}

function matchName(match: Match): string {
  return sidesOf(match)
    .map((side) => t(`side.${side}`))
    .join(' + ');
}

interface DeckChoiceProps {
  readonly deck: string;
  /** The set that `deck` names, if it is here. */
  readonly set: ItemSet | undefined;
  readonly onChange: (deck: string) => void;
}

/** A set from the library and what is matched in it, or one of the game's own decks. */
export function DeckChoice({ deck, set, onChange }: DeckChoiceProps): JSX.Element {
  const matches = set ? matchesIn(set, hasVoice(set.language)) : [];
  const own = set ? [{ value: deck, label: set.title, picture: <Icon path={stack} /> }] : [];

  async function chooseSet(): Promise<void> {
    const picked = await pickSet({ accepts: dealing.accepts });
    if (picked) onChange(makeDeck(picked.id, undefined));
  }

  return (
    <div class="stack pairs-decks">
      <Button icon={stack} onClick={() => void chooseSet()}>
        {sets('title')}
      </Button>
      {set && matches.length > 1 && (
        <Select
          label={t('match')}
          value={parseDeck(deck).match ?? matches[0]}
          options={matches.map((value) => ({ value, label: matchName(value) }))}
          onChange={(match) => onChange(makeDeck(set.id, match))}
        />
      )}
      <Choice
        label={t('cards')}
        value={deck}
        options={[...own, ...builtInDecks()]}
        onChange={onChange}
      />
    </div>
  );
}
