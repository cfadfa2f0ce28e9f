import type { StoredGame } from '../../data/games.ts';

/** What is stored with a log besides its moves and its time. */
export type LogNotes = Pick<
  StoredGame,
  'id' | 'helped' | 'given' | 'unhelpedMeasure' | 'counted' | 'coached'
>;

export function notesOf({
  id,
  helped,
  given,
  unhelpedMeasure,
  counted,
  coached,
}: StoredGame): LogNotes {
  const notes = { id, helped, ...(given && { given }), ...(counted && { counted }) };
  return { ...notes, ...(unhelpedMeasure && { unhelpedMeasure }), ...(coached && { coached }) };
}
