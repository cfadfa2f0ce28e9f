import type { WordList } from '../../../content/lists/list.ts';
import { randomFor } from '../../../engine/random.ts';
import { newSeed } from '../../../platform/chance.ts';
import { say } from '../../../ui/say.ts';
import type { Host } from '../../host.ts';
import { dealDeck, dealList, PAIRS_DECKS } from '../deal.ts';
import { FEWEST_PAIRS, LONGEST_NAME, MOST_PLAYERS, type Seat, type Setup } from '../setup.ts';
import type { PairsProps } from './props.ts';
import { settingsSchema, type PairsSettings } from './settings.ts';
import { t } from './t.ts';

const LIST = 'list:';

export function deckOfList({ id }: WordList): string {
  return LIST + id;
}

export async function listOfDeck(host: Host, deck: string): Promise<WordList | undefined> {
  return deck.startsWith(LIST) ? host.lists.get(deck.slice(LIST.length)) : undefined;
}

/** Nothing, if the list has too few hints to play. */
export function setupOfList(list: WordList, pairs: number): Setup | undefined {
  const cards = dealList(list, pairs, randomFor(newSeed()));
  return cards.length >= FEWEST_PAIRS * 2 ? { cards, deck: deckOfList(list) } : undefined;
}

/** Nothing, if the deck is unknown here, as a deleted list is. */
async function setupOfDeck(host: Host, deck: string, pairs: number): Promise<Setup | undefined> {
  const known = PAIRS_DECKS.find((id) => id === deck);
  if (known) return { cards: dealDeck(known, pairs, randomFor(newSeed()), t('capitals')), deck };
  const list = await listOfDeck(host, deck);
  return list && setupOfList(list, pairs);
}

function seatsOf(host: Host, { people, names, computer }: PairsSettings): Seat[] {
  const seats: Seat[] = Array.from({ length: people }, (_, seat) => {
    const name = names[seat]?.trim() || (seat === 0 ? host.player.name : '');
    return name ? { name: name.slice(0, LONGEST_NAME) } : {};
  });
  return computer === 'none' || people === MOST_PLAYERS ? seats : [...seats, { computer }];
}

/** A game as the player chose it. If their list has gone, the usual deck stands in. */
export async function chosenSetup(host: Host, choices: PairsSettings): Promise<Setup> {
  const setup = (await setupOfDeck(host, choices.deck, choices.pairs)) ?? {
    cards: dealDeck('animals', choices.pairs, randomFor(newSeed())),
    deck: 'animals',
  };
  const players = seatsOf(host, choices);
  return players.length > 1 ? { ...setup, players } : setup;
}

/** Another game like this one. Where its deck is unknown, the same cards are shuffled. */
export async function dealAgain({ table, host }: PairsProps, last: Setup): Promise<void> {
  const fresh = await setupOfDeck(host, last.deck ?? '', last.cards.length / 2);
  const cards = fresh?.cards ?? randomFor(newSeed()).shuffled(last.cards);
  await table.startAgain({ ...last, cards });
}

/** Starts the list that a link or the lists page sent here, if there is one. */
export async function playOffered({ table, host }: PairsProps): Promise<void> {
  const list = host.lists.takeOffered();
  if (!list) return;
  const setup = setupOfList(list, host.settings(settingsSchema).value.pairs);
  if (setup) await table.startAgain(setup);
  else say(t('fewHints'));
}
