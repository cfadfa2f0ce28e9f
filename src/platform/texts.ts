// The parts of `messages/LANGUAGE.json`, typed by their English keys. A game has its own catalogue.
import { catalogue, type Translate } from './messages.ts';
import type en from './messages/en.json';

function part<Name extends keyof typeof en>(name: Name): Translate<(typeof en)[Name]> {
  return catalogue(name);
}

export const aboutText = part('about');
export const backupText = part('backup');
export const binText = part('bin');
export const challengeText = part('challenge');
export const classText = part('class');
export const creditsText = part('credits');
export const dailyText = part('daily');
export const decksText = part('decks');
export const homeworkText = part('homework');
export const journeyText = part('journey');
export const linkText = part('link');
export const linksText = part('links');
export const packsText = part('packs');
export const playText = part('play');
export const playersText = part('players');
export const practiceText = part('practice');
export const progressText = part('progress');
export const reviewText = part('review');
export const setsText = part('sets');
export const settingsText = part('settings');
export const shellText = part('shell');
export const togetherText = part('together');
export const uiText = part('ui');
