import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

interface Manifest {
  readonly version: string;
  readonly repository?: string | { readonly url?: string };
}

/** A repository's web page from any form git or npm writes it in, without credentials. */
export function webAddressOf(repository: string): string {
  const url = repository
    .trim()
    .replace(/^git\+/, '')
    .replace(/^(?:github:)?([\w-]+\/[\w.-]+)$/, 'https://github.com/$1')
    .replace(/^[\w.-]+@([\w.-]+):/, 'https://$1/')
    .replace(/^(?:ssh|git):\/\/(?:[^@/]+@)?([\w.-]+)(?::\d+)?/, 'https://$1');
  if (!/^https?:\/\//.test(url) || !URL.canParse(url)) return '';
  const { origin, pathname } = new URL(url);
  return origin + pathname.replace(/(\.git)?\/?$/, '');
}

/** The version, and the source's address from a setting, `package.json` or the git remote. */
export function buildFacts(): Record<string, string> {
  const { version, repository } = JSON.parse(readFileSync('package.json', 'utf8')) as Manifest;
  const remote = spawnSync('git', ['remote', 'get-url', 'origin'], { encoding: 'utf8' });
  const sourceUrl = [
    process.env.PARLOUR_SOURCE_URL,
    typeof repository === 'string' ? repository : repository?.url,
    remote.stdout,
  ]
    .map((candidate) => webAddressOf(candidate ?? ''))
    .find(Boolean);
  return {
    'import.meta.env.VERSION': JSON.stringify(version),
    'import.meta.env.SOURCE_URL': JSON.stringify(sourceUrl ?? ''),
  };
}
