import type { Problem } from '../../engine/result.ts';
import type { Coach } from '../../engine/rules.ts';
import type { HeadlessGame, ReadSiteFile } from '../headless.ts';
import { createAdvisor, MODEL_PATH } from './coach/advisor.ts';
import { solve } from './levels/solver.ts';
import { rules, type View } from './rules.ts';

function draw({ board, score, level }: View): string {
  const rows = board.map((row) => row.map((cell) => String(cell || '.').padStart(7)).join(''));
  const figures = level ? `Aim: ${level.aim}. Moves left: ${level.movesLeft}` : `Score: ${score}`;
  return [...rows, figures].join('\n');
}

/** Suggests the first move of a shortest solution. */
function createLevelCoach(opening: View): Coach<View> {
  let now = opening;
  let refusal: Problem | undefined;
  return {
    see: (view) => void (now = view),
    suggest() {
      const solved = now.level && solve(now.board, now.level);
      refusal = solved?.ok === false ? solved.problem : undefined;
      return solved?.ok ? solved.value?.[0] : undefined;
    },
    refusal: () => refusal,
  };
}

/** The model is read only for the size that it plays. */
async function createCoach(opening: View, readSiteFile: ReadSiteFile): Promise<Coach<View>> {
  if (opening.level) return createLevelCoach(opening);
  let { board } = opening;
  const advisor = await createAdvisor(
    board.length === 4 ? await readSiteFile(MODEL_PATH) : undefined,
  );
  return {
    see: (view) => void (board = view.board),
    suggest: () => advisor.advise(board).find(({ value }) => value !== null)?.direction,
  };
}

export const headless: HeadlessGame<View> = { rules, draw, createCoach };
