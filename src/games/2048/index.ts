import type { GameModule } from '../module.ts';
import { Cover } from './view/Cover.tsx';

export const game2048: GameModule = {
  id: '2048',
  accent: '#a85a00',
  Cover,
  load: async () => (await import('./game.ts')).game,
  variants: () => import('./view/variants.ts'),
};
