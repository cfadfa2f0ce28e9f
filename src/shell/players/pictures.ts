import cat from 'picture:cat-face';
import fox from 'picture:fox';
import frog from 'picture:frog';
import lion from 'picture:lion';
import owl from 'picture:owl';
import panda from 'picture:panda';
import penguin from 'picture:penguin';
import tulip from 'picture:tulip';

export const PLAYER_PICTURES = { fox, panda, frog, lion, owl, penguin, cat, tulip };

export function pictureOf({ picture }: { readonly picture: string }): string {
  return new Map(Object.entries(PLAYER_PICTURES)).get(picture) ?? fox;
}
