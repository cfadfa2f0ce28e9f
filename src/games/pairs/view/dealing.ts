import type { WordList } from '../../../content/lists/list.ts';
import type { PhotoDeck } from '../../../content/photos/deck.ts';
import { randomFor } from '../../../engine/random.ts';
import { newSeed } from '../../../platform/chance.ts';
import type { Host } from '../../host.ts';
import { dealDeck, dealList, dealPhotos, PAIRS_DECKS } from '../deal.ts';
import { parseFace } from '../faces.ts';
import { CALM_DECKS, gentlePairs } from '../gentle.ts';
import {
  faceOf,
  FEWEST_PAIRS,
  LONGEST_NAME,
  MOST_PLAYERS,
  type Seat,
  type Setup,
} from '../setup.ts';
import type { PairsProps } from './props.ts';
import { settingsSchema, USUAL_DECK, type PairsSettings } from './settings.ts';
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

export function deckOfPhotos({ id }: PhotoDeck, captions = false): string {
  return `${captions ? 'captions' : 'photos'}:${id}`;
}

export function hasPhotos({ cards }: Setup): boolean {
  return cards.some((card) => parseFace(faceOf(card)).kind === 'photo');
}

async function setupOfPhotos(host: Host, deck: string, pairs: number): Promise<Setup | undefined> {
  const [, kind, id] = /^(photos|captions):(.+)$/.exec(deck) ?? [];
  const photos = id === undefined ? undefined : await host.photos.get(id);
  const cards = photos ? dealPhotos(photos, kind === 'captions', pairs, randomFor(newSeed())) : [];
  return cards.length >= FEWEST_PAIRS * 2 ? { cards, deck } : undefined;
}

/** Nothing, if the deck is unknown here, as a deleted list is. */
async function setupOfDeck(host: Host, deck: string, pairs: number): Promise<Setup | undefined> {
  const known = PAIRS_DECKS.find((id) => id === deck);
  if (known) return { cards: dealDeck(known, pairs, randomFor(newSeed()), t('capitals')), deck };
  const list = await listOfDeck(host, deck);
  return list ? setupOfList(list, pairs) : setupOfPhotos(host, deck, pairs);
}

function seatsOf(host: Host, { people, names, computer }: PairsSettings): Seat[] {
  const seats: Seat[] = Array.from({ length: people }, (_, seat) => {
    const name = names[seat]?.trim() || (seat === 0 ? host.player.name : '');
    return name ? { name: name.slice(0, LONGEST_NAME) } : {};
  });
  return computer === 'none' || people === MOST_PLAYERS ? seats : [...seats, { computer }];
}

/** If a list or photos have gone, the usual deck stands in. */
async function setupOrUsual(host: Host, deck: string, pairs: number): Promise<Setup> {
  const setup = await setupOfDeck(host, deck, pairs);
  return setup ?? { cards: dealDeck(USUAL_DECK, pairs, randomFor(newSeed())), deck: USUAL_DECK };
}

/** A game as the player chose it. */
export async function chosenSetup(host: Host, choices: PairsSettings): Promise<Setup> {
  const setup = await setupOrUsual(host, choices.deck, choices.pairs);
  const players = seatsOf(host, choices);
  return players.length > 1 ? { ...setup, players } : setup;
}

/** Another game like this one. Where its deck is unknown, the same cards are shuffled. */
export async function dealAgain({ table, host }: PairsProps, last: Setup): Promise<void> {
  // Stand-ins for missing photos are for finishing a game, not for starting one.
  const deal = hasPhotos(last) ? setupOrUsual : setupOfDeck;
  const fresh = await deal(host, last.deck ?? '', last.cards.length / 2);
  const cards = fresh?.cards ?? randomFor(newSeed()).shuffled(last.cards);
  const { players, deck } = { ...last, ...fresh };
  await table.startAgain({ cards, ...(deck && { deck }), ...(players && { players }) });
}

/** The player's own deck, at their level. Until one is chosen, the calm decks take turns. */
export async function gentleSetup(host: Host): Promise<Setup> {
  const choices = host.settings(settingsSchema).value;
  const deck = choices.deck === USUAL_DECK ? randomFor(newSeed()).pick(CALM_DECKS) : choices.deck;
  return { ...(await setupOrUsual(host, deck, gentlePairs(host.gentleLevel ?? 0))), gentle: true };
}

export async function dealGently({ table, host }: PairsProps): Promise<void> {
  table.start(await gentleSetup(host));
}
