import type { Problem } from '../../engine/result.ts';
import type { Coach } from '../../engine/rules.ts';
import type { HeadlessGame, ReadSiteFile } from '../headless.ts';
import { createAdvisor } from './coach/advisor.ts';
import { MODEL_PATH } from './coach/model-file.ts';
import { solve } from './levels/solver.ts';
import { rules, type View } from './rules.ts';

function draw({ board, score, level }: View): string {
  const rows = board.map((row) => row.map((cell) => String(cell || '.').padStart(7)).join(''));
  const figures = level ? `Aim: ${level.aim}. Moves left: ${level.movesLeft}` : `Score: ${score}`;
  return [...rows, figures].join('\n');
}

/** In a level it suggests the first move of a shortest solution. */
async function createCoach(opening: View, readSiteFile: ReadSiteFile): Promise<Coach<View>> {
  const usesModel = !opening.level && opening.board.length === 4;
  const advisor = await createAdvisor(usesModel ? await readSiteFile(MODEL_PATH) : undefined);
  let now = opening;
  let refusal: Problem | undefined;
  return {
    see: (view) => void (now = view),
    suggest() {
      if (!now.level)
        return advisor.advise(now.board).find(({ value }) => value !== null)?.direction;
      const solved = solve(now.board, now.level);
      refusal = solved.ok ? undefined : solved.problem;
      return solved.ok ? solved.value?.[0] : undefined;
    },
    refusal: () => refusal,
  };
}

export const headless: HeadlessGame<View> = { rules, draw, createCoach };
