import { isApple } from '../../../../platform/shortcuts.ts';

/** On a Mac, Option with a letter types an accent. */
const ALT = isApple ? 'Control+Alt' : 'Alt';
const isInstalled = matchMedia('(display-mode: standalone)').matches;
const isFirefox = navigator.userAgent.includes('Firefox');

/** Both keys are bound. Menus show the first, so Ctrl leads only where the browser lets it by. */
function either(key: string, controlWorks: boolean): string[] {
  const keys = [`Control+Key${key}`, `${ALT}+Key${key}`];
  return controlWorks ? keys : keys.reverse();
}

function standard(key: string): string[] {
  return [`$mod+Key${key}`, ...(isApple ? [`Control+Key${key}`] : [])];
}

export const USUAL_KEYS: Readonly<Record<string, readonly string[] | undefined>> = {
  new: either('N', isInstalled && !isFirefox && !isApple),
  quit: either('Q', !isFirefox && !isApple),
  open: standard('O'),
  getWords: standard('G'),
  focus: [`${ALT}+KeyU`],
  hint: [`${ALT}+KeyH`],
  coach: [`${ALT}+KeyC`],
};
