// Lets homework be set, done and taken in with no browser: the word games without their screens.
import { vi } from 'vitest';

vi.mock('../../play/games.ts', () => {
  const load = async (id: string): Promise<object> => ({
    ...((await import(`../../games/${id}/rules.ts`)) as object),
    ...((await import(`../../games/${id}/dealing.ts`)) as object),
  });
  return { GAMES: ['hangman', 'spelling'].map((id) => ({ id, load: () => load(id) })) };
});
vi.mock('../../play/player-name.ts', () => ({ PLAYER_PICTURES: { fox: '' } }));
vi.mock('../../ui/loading.tsx', () => ({}));
