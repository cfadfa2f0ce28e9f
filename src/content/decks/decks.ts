// Saved games are dealt from these lists: add decks, but never change or reorder their faces.

export interface Deck {
  readonly colour: string;
  /** Text that is readable on `colour`. */
  readonly ink: string;
  /** Pictures by their Noto names, the easiest to tell apart first. */
  readonly faces: readonly string[];
}

function deck(colour: string, faces: string, ink = '#ffffff'): Deck {
  return { colour, ink, faces: faces.split(/\s+/) };
}

export const DECKS = {
  animals: deck(
    '#b45309',
    `fox panda lion frog pig-face elephant chicken rabbit-face
    cow-face monkey-face flamingo snake dog-face
    giraffe parrot penguin ewe cat-face`,
  ),
  food: deck(
    '#c2255c',
    `red-apple banana grapes watermelon carrot broccoli pizza soft-ice-cream
    hamburger cheese-wedge doughnut avocado cooking
    pretzel cherries pineapple hot-beverage birthday-cake`,
  ),
  travel: deck(
    '#0b7285',
    `automobile bicycle airplane sailboat helicopter tractor locomotive bus
    motor-scooter skateboard canoe parachute vertical-traffic-light
    aerial-tramway luggage fuel-pump tent compass`,
  ),
  toys: deck(
    '#5f3dc4',
    `teddy-bear kite balloon soccer-ball game-die puzzle-piece drum guitar
    trumpet artist-palette crayon wrapped-gift chess-pawn
    roller-skate badminton trophy musical-keyboard sled`,
  ),
  spooky: deck(
    '#f2801e',
    `ghost jack-o-lantern bat black-cat candle crystal-ball owl broom
    skull spider-web vampire coffin old-key
    candy eye wolf bone derelict-house`,
    '#1f1300',
  ),
  space: deck(
    '#4b32b5',
    `rocket ringed-planet alien flying-saucer telescope star crescent-moon satellite
    comet astronaut globe-showing-americas sun robot
    satellite-antenna alien-monster rock cyclone joystick`,
  ),
  history: deck(
    '#f0c53a',
    `crown amphora scroll crossed-swords classical-building moai hourglass-done sauropod
    castle shield mammoth bow-and-arrow top-hat
    coin performing-arts feather postal-horn violin`,
    '#261d00',
  ),
  nature: deck(
    '#2b7d32',
    `sunflower mushroom deciduous-tree butterfly lady-beetle maple-leaf cactus snail
    honeybee tulip four-leaf-clover snowflake snow-capped-mountain
    hedgehog chestnut fire cloud-with-rain bird`,
  ),
  sea: deck(
    '#0f6cbd',
    `octopus ring-buoy tropical-fish spouting-whale spiral-shell anchor turtle desert-island
    jellyfish fishing-pole water-wave crab diving-mask
    oyster ship pirate-flag umbrella-on-ground seal`,
  ),
  science: deck(
    '#c92a3a',
    `microscope test-tube dna magnet light-bulb gear brain magnifying-glass-tilted-left
    atom-symbol microbe thermometer balance-scale abacus
    lab-coat battery triangular-ruler laptop stethoscope`,
  ),
  emma: deck(
    '#f9a8d0',
    `unicorn rainbow ribbon sparkling-heart gem-stone cherry-blossom cupcake strawberry`,
    '#3a0a24',
  ),
} as const;

export type DeckId = keyof typeof DECKS;

/** The open themes. Emma, the hidden one, has eight pictures and no more. */
export const THEME_IDS = ['spooky', 'space', 'history', 'nature', 'sea', 'science'] as const;

/** The decks of 18 pictures. */
export const DECK_IDS = ['animals', 'food', 'travel', 'toys', ...THEME_IDS] as const;

/** The eight pictures of a theme. No two themes share one. */
export function themeFaces(id: DeckId): readonly string[] {
  return DECKS[id].faces.slice(0, 8);
}

export const ALL_FACES: ReadonlySet<string> = new Set(
  Object.values(DECKS).flatMap(({ faces }) => faces),
);

export function isPicture(face: string): boolean {
  return ALL_FACES.has(face);
}

/** `mono` is black on clear: draw it as a CSS mask to give it any colour. */
export const PICTURE_STYLES = ['low', 'medium', 'high', 'pixel', 'mono'] as const;

export type PictureStyle = (typeof PICTURE_STYLES)[number];

const IN_EVERY_STYLE = new Set([...THEME_IDS, 'emma' as const].flatMap(themeFaces));

/** A picture's address from the site's root. One that is in no theme is always `medium`. */
export function pictureUrl(face: string, style: PictureStyle = 'medium'): string {
  const folder = IN_EVERY_STYLE.has(face) ? style : 'medium';
  return `pictures/${folder}/${face}.svg`;
}
