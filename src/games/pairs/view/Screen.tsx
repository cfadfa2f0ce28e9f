import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useChanges } from '../../table-hooks.ts';
import { playOffered } from './dealing.ts';
import { giveFeedback } from './feedback.ts';
import { Play } from './Play.tsx';
import type { PairsProps } from './props.ts';
import { Welcome } from './Welcome.tsx';

export function Screen(props: PairsProps): JSX.Element {
  const game = props.table.game.value;
  useChanges(props.table, giveFeedback);
  useLayoutEffect(() => void playOffered(props), []);
  return game && props.host.page === '' ? <Play {...props} game={game} /> : <Welcome {...props} />;
}
