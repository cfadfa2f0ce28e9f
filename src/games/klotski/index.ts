import { lazy } from '../../ui/loading.tsx';
import type { GameModule } from '../contract.ts';
import { Cover } from './view/Cover.tsx';

export const klotski: GameModule = {
  id: 'klotski',
  accent: '#b8372a',
  Cover,
  hasJourney: true,
  hasPractice: true,
  deletable: {
    store: 'klotski-levels',
    Picture: lazy(async () => (await import('./view/Tray.tsx')).LevelPicture),
  },
  load: async () => (await import('./game.ts')).game,
  variants: () => import('./view/variants.ts'),
};
