import { MOST_DEVICE_NAME_LENGTH } from '../../relay/link/devices.ts';

type Signs = readonly (readonly [sign: RegExp, name: string])[];

/** The first that fits. Most browsers name their ancestors too. */
const SYSTEMS: Signs = [
  [/iPhone/, 'iPhone'],
  [/iPad/, 'iPad'],
  [/Android/, 'Android'],
  [/CrOS/, 'Chromebook'],
  [/Macintosh/, 'Mac'],
  [/Windows/, 'Windows'],
  [/Linux/, 'Linux'],
];
const BROWSERS: Signs = [
  [/Edg/, 'Edge'],
  [/SamsungBrowser/, 'Samsung Internet'],
  [/OPR/, 'Opera'],
  [/Firefox|FxiOS/, 'Firefox'],
  [/Chrome|CriOS/, 'Chrome'],
  [/Safari/, 'Safari'],
];

/** Such as "iPhone · Safari". An iPad calls itself a Mac, but has a touch screen. */
export function guessDeviceName({
  userAgent,
  maxTouchPoints,
}: Pick<Navigator, 'userAgent' | 'maxTouchPoints'>): string {
  const agent = maxTouchPoints > 1 ? userAgent.replace('Macintosh', 'iPad') : userAgent;
  const names = [SYSTEMS, BROWSERS].flatMap(
    (signs) => signs.find(([sign]) => sign.test(agent))?.[1] ?? [],
  );
  return names.join(' · ') || 'Parlour';
}

export function tidyDeviceName(name: string): string {
  return [...name.trim().replace(/\s+/g, ' ')].slice(0, MOST_DEVICE_NAME_LENGTH).join('');
}
