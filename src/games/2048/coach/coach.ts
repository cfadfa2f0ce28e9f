import type { Coach } from '../../../engine/coach.ts';
import type { ReadSiteFile } from '../../headless.ts';
import type { View } from '../rules.ts';
import { MODEL_PATH, createAdvisor } from './advisor.ts';

/** The coach of `parlour autoplay`. It reads the model only for the size that the model plays. */
export async function createCoach(opening: View, readSiteFile: ReadSiteFile): Promise<Coach<View>> {
  let { board } = opening;
  const advisor = await createAdvisor(
    board.length === 4 ? await readSiteFile(MODEL_PATH) : undefined,
  );
  return {
    see(view) {
      board = view.board;
    },
    suggest: () => advisor.advise(board).find(({ value }) => value !== null)?.direction,
  };
}
