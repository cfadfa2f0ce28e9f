// Lets homework be set, done and taken in with no browser: the word games without their screens.
import { vi } from 'vitest';

vi.mock('../../play/games.ts', () => {
  const load = async (...parts: Promise<object>[]): Promise<object> =>
    Object.assign({}, ...(await Promise.all(parts))) as object;
  return {
    GAMES: ['hangman', 'spelling'].map((id) => ({
      id,
      load: () =>
        load(import(`../../games/${id}/rules.ts`), import(`../../games/${id}/dealing.ts`)),
    })),
  };
});
vi.mock('../../play/player-name.ts', () => ({ PLAYER_PICTURES: { fox: '' } }));
vi.mock('../../ui/loading.tsx', () => ({}));
