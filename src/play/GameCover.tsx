import type { JSX } from 'preact';
import { gentle } from '../data/preferences.ts';
import { gameCalled } from './games.ts';

/** A game's picture. The class makes its box a size container. */
export function GameCover(props: { readonly game: string; readonly class: string }): JSX.Element {
  const Cover = gameCalled(props.game)?.Cover;
  return (
    <div class={props.class} aria-hidden="true" dir="ltr">
      {Cover && <Cover gentle={gentle.value} />}
    </div>
  );
}
