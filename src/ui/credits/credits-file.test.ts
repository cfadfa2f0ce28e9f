import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { unwrap } from '../../engine/result.ts';
import { parseCredits } from './credits-file.ts';

test('the shipped credits have their picture, and name only works in the notices', () => {
  const { picture, makers } = unwrap(parseCredits(readFileSync('public/credits.json', 'utf8')));
  const notices = readFileSync('THIRD-PARTY-NOTICES.md', 'utf8');
  expect(existsSync(`public/${picture}`)).toBe(true);
  expect(makers.length).toBeGreaterThan(0);
  expect(makers.filter(({ work }) => !notices.includes(work))).toEqual([]);
});

test('a faulty credits file is refused with its cause', () => {
  expect(parseCredits('{"team": ').problem.code).toBe('credits.problem.notJson');
  expect(parseCredits('{"team": "Us"}').problem.cause.values).toEqual({ key: 'members' });
});
