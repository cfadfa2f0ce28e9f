import cat from 'picture:cat-face';
import fox from 'picture:fox';
import frog from 'picture:frog';
import lion from 'picture:lion';
import owl from 'picture:owl';
import panda from 'picture:panda';
import penguin from 'picture:penguin';
import tulip from 'picture:tulip';
import { players, sameName, type Player } from '../data/players.ts';
import { shellText as t } from '../platform/texts.ts';

export const PLAYER_PICTURES = { fox, panda, frog, lion, owl, penguin, cat, tulip };

/** Whether a player's picture is their own photo, which is held in its address. */
export function isPhoto(picture: string): boolean {
  return picture.startsWith('data:image/jpeg;base64,');
}

export function pictureOf({ picture }: { readonly picture: string }): string {
  return isPhoto(picture)
    ? picture
    : (new Map(Object.entries(PLAYER_PICTURES)).get(picture) ?? fox);
}

/** A player who has given no name is called by their number. */
export function playerName({ id, name }: Player): string {
  return name || t('player', { number: players.value.findIndex((other) => other.id === id) + 1 });
}

/** The other players who have this name. */
export function namesakesOf({ id, name }: Pick<Player, 'id' | 'name'>): Player[] {
  return players.value.filter(
    (other) => other.id !== id && other.name && sameName(other.name, name),
  );
}

/** For a list with no pictures: a repeated name has its player's number after it. */
export function distinctName(player: Player): string {
  if (namesakesOf(player).length === 0) return playerName(player);
  return `${player.name} (${playerName({ ...player, name: '' })})`;
}
