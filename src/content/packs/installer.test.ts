import 'fake-indexeddb/auto';
import { gzipSync } from 'node:zlib';
import { beforeEach, expect, it, vi } from 'vitest';
import { unwrap } from '../../engine/result.ts';
import { downloadedPaths } from '../../data/downloads.ts';
import { INDEX_PATH, packPath, PICTURES_PATH, revisionOf } from './files.ts';
import { hintPictureUrl } from './hint-pictures.ts';
import { installedLanguages, loadPack } from './installed.ts';
import { installPack, listPacks, removePack } from './installer.ts';

const zip = (json) => gzipSync(JSON.stringify(json));
const packOf = (language, picture) => ({
  language,
  name: language,
  categories: [{ id: 'animals', words: [{ word: 'chat', picture }] }],
});
const listing = async (language) => unwrap(await listPacks([language]))[0];
let site;

beforeEach(async () => {
  site = {
    [packPath('de')]: zip(packOf('de', '1f408')),
    [packPath('fr')]: zip(packOf('fr', '1f408')),
    [PICTURES_PATH]: zip({ pictures: { '1f408': '<svg/>' } }),
  };
  const packs = ['de', 'fr'].map((language) => ({
    language,
    bytes: site[packPath(language)].length,
  }));
  site[INDEX_PATH] = JSON.stringify({ packs, pictureBytes: site[PICTURES_PATH].length });
  vi.stubGlobal(
    'fetch',
    async (path) => new Response(site[path], { status: site[path] ? 200 : 404 }),
  );
  for (const language of ['de', 'fr']) await removePack(language);
});

it('offers the player’s language first', async () => {
  expect((await listing('fr-CA')).language).toBe('fr');
});

it('plays an installed pack offline, pictures included', async () => {
  const shares = [];
  unwrap(await installPack(await listing('fr'), { onProgress: (share) => shares.push(share) }));
  expect(shares).toEqual([expect.any(Number), 1]);
  site = {};
  expect(unwrap(await loadPack('fr'))).toEqual(packOf('fr', '1f408'));
  expect(await hintPictureUrl('1f408')).toBe('data:image/svg+xml,%3Csvg%2F%3E');
  expect((await loadPack('de')).ok).toBe(false);
});

it('installs nothing from a sign-in page, and can try again', async () => {
  const real = site[packPath('fr')];
  site[packPath('fr')] = '<html>Sign in</html>';
  expect((await installPack(await listing('fr'))).ok).toBe(false);
  expect(await installedLanguages()).toEqual(['en']);
  site[packPath('fr')] = real;
  unwrap(await installPack(await listing('fr')));
  expect(await installedLanguages()).toEqual(['en', 'fr']);
});

it('renews the pictures for a pack that needs more', async () => {
  await installPack(await listing('fr'));
  site[packPath('de')] = zip(packOf('de', '1f415'));
  site[PICTURES_PATH] = zip({ pictures: { '1f408': '<svg/>', '1f415': 'dog' } });
  unwrap(await installPack(await listing('de')));
  site = {};
  expect(await hintPictureUrl('1f415')).toBe('data:image/svg+xml,dog');
});

it('renews an installed pack that the site has corrected, and keeps it if that fails', async () => {
  await installPack(await listing('fr'));
  const corrected = zip(packOf('fr', '1f431'));
  site[INDEX_PATH] = JSON.stringify({
    packs: [],
    revisions: { [packPath('fr')]: revisionOf(corrected) },
  });
  site[packPath('fr')] = '<html>Sign in</html>';
  expect(unwrap(await loadPack('fr'))).toEqual(packOf('fr', '1f408'));
  site[packPath('fr')] = corrected;
  expect(unwrap(await loadPack('fr'))).toEqual(packOf('fr', '1f431'));
  site = {};
  expect(unwrap(await loadPack('fr'))).toEqual(packOf('fr', '1f431'));
});

it('keeps the pictures until the last pack is removed', async () => {
  for (const language of ['de', 'fr']) await installPack(await listing(language));
  await removePack('de');
  expect(await downloadedPaths()).toContain(PICTURES_PATH);
  await removePack('fr');
  expect(await downloadedPaths()).toEqual([]);
});
