import type { Coach } from '../../../engine/coach.ts';
import type { ReadSiteFile } from '../../headless.ts';
import type { SeenBoard } from './advice.ts';
import { MODEL_PATH, createAdvisor } from './advisor.ts';

interface SeenView {
  readonly board: SeenBoard;
}

/** The coach of `parlour autoplay`. It reads the model only for the size that the model plays. */
export async function createCoach(
  opening: SeenView,
  readSiteFile: ReadSiteFile,
): Promise<Coach<SeenView>> {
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
