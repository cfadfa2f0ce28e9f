import type { JSX } from 'preact';
import { lazy } from '../../../ui/loading.tsx';
import { GentlePlay } from './GentlePlay.tsx';
import { MainMenu } from './MainMenu.tsx';
import { Play } from './Play.tsx';
import type { Props } from './props.ts';

const Collection = lazy(async () => (await import('./Collection.tsx')).Collection);
const Editor = lazy(async () => (await import('./Editor.tsx')).Editor);

/** `#/klotski` is the board once there is a game; `menu`, `collection` and `editor` lie under it. */
export function Screen(props: Props): JSX.Element {
  const { page, gentleLevel } = props.host;
  const game = props.table.game.value;
  if (gentleLevel !== undefined) return <GentlePlay table={props.table} level={gentleLevel} />;
  if (page === '' && game) return <Play {...props} game={game} />;
  if (page === 'collection') return <Collection {...props} />;
  return page === 'editor' ? <Editor {...props} /> : <MainMenu {...props} />;
}
