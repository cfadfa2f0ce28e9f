import { afterEach, expect, test, vi } from 'vitest';
import manifest from '../../package.json';
import { buildFacts, webAddressOf } from './build-facts.ts';

afterEach(() => vi.unstubAllEnvs());

test.each([
  'https://example.org/team/parlour',
  'git+https://example.org/team/parlour.git',
  'https://user:secret@example.org/team/parlour.git/?token=secret',
  'git@example.org:team/parlour.git\n',
  'ssh://git@example.org:2222/team/parlour.git',
  'git://example.org/team/parlour',
])('%j leads to its web page, without credentials', (repository) => {
  expect(webAddressOf(repository)).toBe('https://example.org/team/parlour');
});

test.each(['', '/srv/git/parlour', '../parlour', 'file:///srv/parlour', 'javascript:alert(1)'])(
  '%j has no web page',
  (repository) => expect(webAddressOf(repository)).toBe(''),
);

test('the build is told the version, and a source address from the setting', () => {
  vi.stubEnv('PARLOUR_SOURCE_URL', 'git@example.org:team/parlour.git');
  expect(buildFacts()).toEqual({
    'import.meta.env.VERSION': `"${manifest.version}"`,
    'import.meta.env.SOURCE_URL': '"https://example.org/team/parlour"',
  });
});
