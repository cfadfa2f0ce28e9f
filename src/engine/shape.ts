import { getDotPath, safeParse, type GenericSchema, type InferOutput } from 'valibot';
import { excerpt, fail, ok, type Result } from './result.ts';

/** Far deeper than any real input, and far too shallow to overflow the stack. */
const DEEPEST = 32;

function isTooDeep(json: unknown, depth = 0): boolean {
  if (typeof json !== 'object' || json === null) return false;
  return depth >= DEEPEST || Object.values(json).some((part) => isTooDeep(part, depth + 1));
}

/** Checks JSON against a schema. A refusal names the first key at fault and what stood there. */
export function parseShape<Schema extends GenericSchema>(
  schema: Schema,
  input: unknown,
): Result<InferOutput<Schema>> {
  if (isTooDeep(input)) return fail('engine.problem.tooDeep');
  const parsed = safeParse(schema, input, { abortEarly: true });
  if (parsed.success) return ok(parsed.output);
  const [issue] = parsed.issues;
  const key = getDotPath(issue);
  if (key === null || (Array.isArray(input) && !/^\d/.test(key)))
    return fail('engine.problem.notObject');
  if (issue.input === undefined) return fail('engine.problem.missingKey', { key: excerpt(key) });
  return fail('engine.problem.wrongValue', {
    key: excerpt(key),
    found: excerpt(JSON.stringify(issue.input)),
  });
}
