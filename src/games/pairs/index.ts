import type { GameModule } from '../module.ts';
import { Cover } from './view/Cover.tsx';

export const pairs: GameModule = {
  id: 'pairs',
  accent: '#0d7a66',
  Cover,
  load: async () => (await import('./game.ts')).game,
  variants: () => import('./view/variants.ts'),
};
