import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { newSeed } from '../../../platform/chance.ts';
import { GameFrame } from '../../../ui/frame/GameFrame.tsx';
import type { GentleLevel } from '../../gentle.ts';
import { gentleSetup } from '../gentle.ts';
import { Cloth } from './Cloth.tsx';
import { Play } from './Play.tsx';
import type { Props } from './props.ts';

/** Gentle mode: straight to a small game, with no intro, greeting or menu. */
export function GentleScreen({
  table,
  level,
}: {
  table: Props['table'];
  level: GentleLevel;
}): JSX.Element {
  const game = table.game.value;
  const start = (): void => table.start(gentleSetup(level, newSeed(), game?.setup.faces));
  useLayoutEffect(() => {
    if (!game) start();
  }, [game]);
  return (
    <Cloth game={game}>
      <GameFrame class="memoria-gentle">
        {game && <Play key={game.id} table={table} game={game} paused={false} onOver={start} />}
      </GameFrame>
    </Cloth>
  );
}
