import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { useChanges } from '../../table-hooks.ts';
import { faceOf } from '../setup.ts';
import { dealGently } from './dealing.ts';
import { preloadFaces } from './Face.tsx';
import { giveFeedback } from './feedback.ts';
import { GentlePlay } from './GentlePlay.tsx';
import { playOffered } from './offers.ts';
import { Play } from './Play.tsx';
import type { PairsProps } from './props.ts';
import { Welcome } from './Welcome.tsx';

export function Screen(props: PairsProps): JSX.Element | null {
  const { table, host } = props;
  const game = table.game.value;
  const isGentle = host.gentleLevel !== undefined;
  useChanges(table, giveFeedback);
  useEffect(() => preloadFaces(game?.setup.cards.map(faceOf) ?? []), [game?.id]);
  useLayoutEffect(() => {
    void playOffered(props).then(async () => {
      if (isGentle && !table.game.peek()) await dealGently(props);
    });
  }, [game === undefined]);
  if (!isGentle) {
    return game && host.page === '' ? <Play {...props} game={game} /> : <Welcome {...props} />;
  }
  if (!game) return null;
  return <GentlePlay table={table} game={game} onAgain={() => void dealGently(props)} />;
}
