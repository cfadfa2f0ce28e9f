import type { GameModule } from '../contract.ts';
import { Cover } from './view/Cover.tsx';

export const memoria: GameModule = {
  id: 'memoria',
  accent: '#6a3fc4',
  Cover,
  deletable: { store: 'memoria-resets' },
  load: async () => (await import('./game.ts')).game,
  variants: () => import('./view/words.ts'),
};
