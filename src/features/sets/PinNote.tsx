import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { findSet, SET_RECORDS } from '../../content/sets/library.ts';
import { setHeads } from '../../content/sets/records.ts';
import { locale } from '../../platform/messages.ts';
import { setsText as t } from '../../platform/texts.ts';
import { useRecords } from '../../ui/loading.tsx';
import { SetCover, setFacts } from '../../ui/sets/SetCover.tsx';
import { today } from '../../play/daily/dailies.ts';
import { GAMES, nameOf } from '../../play/games.ts';
import { pins, routesElsewhere, type Pin } from '../../play/pins/records.ts';
import { partsOf } from './routes.ts';
import { isDue, markOf } from '../../play/runs/marks.ts';
import { storedAnswers } from '../../play/runs/records.ts';
import { readAnswers } from '../../play/runs/set-run.ts';

/** It has no title if this device has never had the set. */
async function readNote({ route, player }: Pin): Promise<{ title?: string; text?: string }> {
  const [, id = '', , game, section] = partsOf(route);
  const set = await findSet(id);
  if (!set) return (await setHeads.stored()).some(({ key }) => key[2] === id) ? { title: '' } : {};
  if (game) return { title: section ?? set.title, text: nameOf(game) };
  const day = today.peek();
  const inGames = await Promise.all(
    GAMES.map(({ id }) => readAnswers({ player, set: set.id, game: id })),
  );
  const count = set.items.filter((item) =>
    inGames.some((answers) => isDue(markOf(answers, item), day)),
  ).length;
  return { title: set.title, text: count > 0 ? t('toPractise', { count }) : setFacts(set) };
}

/**
 * The line under a set, or a run through it, on the home page. Its pin follows the set's name, and
 * is blank while the set is out of reach, since that may be restored or shared again.
 */
export function PinNote({ pin }: { readonly pin: Pin }): string | undefined {
  const inputs = [pin.route, pin.player, today.value, locale.value];
  const note = useRecords([...SET_RECORDS, storedAnswers], () => readNote(pin), inputs);
  useEffect(() => {
    if (!note) return;
    const { title } = note;
    // The pin goes to the player's other devices, where the set may well be.
    const others = routesElsewhere.peek().filter((route) => route !== pin.route);
    routesElsewhere.value = title === undefined ? [...others, pin.route] : others;
    if (title !== undefined && title !== pin.title) pins.put({ ...pin, title });
  }, [note]);
  return pin.title ? note?.text : undefined;
}

/** A gentle player knows a set by its pictures sooner than by its name. */
export function PinCover({ pin }: { readonly pin: Pin }): JSX.Element | undefined {
  const set = useRecords(SET_RECORDS, () => findSet(partsOf(pin.route)[1] ?? ''), [pin.route]);
  return set && <SetCover set={set} />;
}
