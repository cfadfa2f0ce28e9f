import type { JSX } from 'preact';
import { gentle } from '../data/preferences.ts';
import { gameCalled } from './games.ts';
import './GameCover.css';

/** A game's picture. The class gives its box a size. */
export function GameCover(props: { readonly game: string; readonly class: string }): JSX.Element {
  const Cover = gameCalled(props.game)?.Cover;
  return (
    <div class={`stage game-cover ${props.class}`} aria-hidden="true" dir="ltr">
      {Cover && <Cover gentle={gentle.value} />}
    </div>
  );
}
