import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { musicOf } from '../../../content/music/music.ts';
import { preloadPhotos } from '../../../content/photos/PhotoCard.tsx';
import { playMusic } from '../../../platform/audio/sound.ts';
import './Cloth.css';
import { paletteOf } from './palette.ts';
import type { Game } from './props.ts';
import { isStill, settings } from './settings.ts';

interface ClothProps {
  readonly game: Game | undefined;
  readonly children: ComponentChildren;
}

/** What every Memoria screen lies on: the colours and the music of the game in hand. */
export function Cloth({ game, children }: ClothProps): JSX.Element {
  const theme = game?.view.theme;
  const { background, plainGame } = settings.value;
  const coloured = game !== undefined && background && plainGame !== game.id;
  const music = theme === undefined || theme === 'own' ? 'menu' : theme;
  useLayoutEffect(() => playMusic(musicOf(music)), [music]);
  useLayoutEffect(() => () => playMusic(undefined), []);
  useLayoutEffect(() => preloadPhotos(game?.setup.faces ?? []), [game?.id]);
  return (
    <div
      class={`memoria memoria-in-${theme ?? 'menu'} ${coloured ? 'memoria-coloured' : ''}`}
      style={paletteOf(theme ?? 'own')}
      data-motion={isStill() ? 'reduced' : undefined}
    >
      {children}
    </div>
  );
}
