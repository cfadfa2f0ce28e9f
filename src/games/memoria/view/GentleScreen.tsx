import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { parsePhotoFace } from '../../../content/photos/faces.ts';
import { newSeed } from '../../../platform/chance.ts';
import { GameFrame } from '../../../ui/frame/GameFrame.tsx';
import type { GentleLevel } from '../../gentle.ts';
import { gentleSetup } from '../gentle.ts';
import type { Setup } from '../setup.ts';
import { Cloth } from './Cloth.tsx';
import { choosePhotos, chosenFaces } from './photos.ts';
import { Play } from './Play.tsx';
import type { Props } from './props.ts';

/** Gentle mode: straight to a small game, with no intro, greeting or menu. */
export function GentleScreen({ table, host, level }: Props & { level: GentleLevel }): JSX.Element {
  const game = table.game.value;

  async function nextSetup(): Promise<Setup> {
    // Photos follow the player's choice. Any other cards of their own stay as they are.
    const last = game?.setup.faces;
    const kept = last?.some((face) => parsePhotoFace(face)) ? undefined : last;
    return gentleSetup(level, newSeed(), (await chosenFaces(host)) ?? kept);
  }

  const start = (): void => void nextSetup().then((setup) => table.start(setup));
  useLayoutEffect(() => {
    const offer = host.photos.takeOffered();
    if (offer) choosePhotos(offer.deck);
    if (!game) start();
    else if (offer) void nextSetup().then((setup) => table.startAgain(setup));
  }, [game]);
  return (
    <Cloth game={game}>
      <GameFrame class="memoria-gentle">
        {game && <Play key={game.id} table={table} game={game} paused={false} onOver={start} />}
      </GameFrame>
    </Cloth>
  );
}
