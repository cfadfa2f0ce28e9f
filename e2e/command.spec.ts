import { connectAsync } from 'mqtt';
import { execFileSync, spawnSync } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { serveBuild } from '../scripts/served.ts';
import { parlour } from './support/command.ts';
import { openAfter, playOn, saveAfter, SCRIPTS } from './support/games.ts';
import { expect, test } from './support/test.ts';

const { klotski, tiles } = SCRIPTS;
const good = saveAfter(klotski, 2);
const jsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

function expectRefusal({ status, stderr }, cause) {
  expect(stderr).toMatch(cause);
  expect([status, stderr.trim().split('\n').length]).toEqual([1, 1]);
}

/** Sends the path just as it is written, where `fetch` would tidy it. */
function get(url, path, options = {}) {
  return new Promise((resolve, reject) => {
    const answered = async (response) =>
      resolve({
        status: response.statusCode,
        headers: response.headers,
        body: await buffer(response),
      });
    request(url, { path, agent: false, ...options }, answered)
      .on('error', reject)
      .end();
  });
}

function connectTo({ url }) {
  return connectAsync(`${url.replace('http', 'ws')}relay`, { reconnectPeriod: 0 }, false);
}

test('every command has help', () => {
  for (const command of [[], ['export'], ['solve'], ['words'], ['replay'], ['autoplay']]) {
    expect(parlour([...command, '--help'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`Usage: ${['parlour', ...command].join(' ')}`),
    });
  }
});

test('replay prints every step, and the steps before a refused move', () => {
  const whole = parlour(['replay', '-', '--json'], JSON.stringify(good));
  expect(whole.status).toBe(0);
  expect(jsonLines(whole.stdout)).toMatchObject(
    [0, 1, 2].map((moves) => ({ status: 'playing', view: { moves } })),
  );
  const refused = parlour(
    ['replay', '-', '--json'],
    JSON.stringify({ ...good, moves: [...good.moves, 'B b4'] }),
  );
  expectRefusal(refused, /Move 3, “B b4”, is not allowed\. \w/);
  expect(refused.stdout).toBe(whole.stdout);
  expect(parlour(['replay', '-'], JSON.stringify(good)).stdout).toMatch(
    /^Start\n[^]*Move 2: H c5\n/,
  );
});

for (const script of Object.values(SCRIPTS)) {
  test(`autoplay makes a save of ${script.game} longer, and the result replays`, () => {
    const save = saveAfter(script, 1);
    const { stdout } = parlour(['autoplay', '-', '--moves', '3'], JSON.stringify(save));
    const moves = [...save.moves, ...Array(3).fill(expect.any(String))];
    expect(JSON.parse(stdout)).toMatchObject({ moves, meta: { helped: true } });
    expect(parlour(['replay', '-'], stdout)).toMatchObject({ status: 0, stderr: '' });
  });
}

test('bad input exits 1 with one line that names the cause', ({ baseURL }) => {
  const changed = (changes) => JSON.stringify({ ...good, ...changes });
  for (const [args, cause, input] of [
    [['replay', 'no such\n.json'], /no such file/],
    [['replay', 'e2e'], /it is a folder/],
    [['replay'], /missing required argument/],
    [['replay', '-', '--jsno'], /unknown option.*--json/],
    [['replay', '-'], /not valid JSON/, '{"format":'],
    [['replay', '-'], /newer Parlour/, changed({ format: 2 })],
    [['replay', '-'], /no game called “\.\.”/, changed({ game: '..' })],
    [['replay', '-'], /5 MB/, ' '.repeat(6_000_000)],
    [['autoplay', '-', '--moves', '-1'], /whole number/],
    [['export', 'package.json'], /it is a file/],
    [['--port', '65536'], /whole number/],
    [['--host', ''], /Give an address/],
    [['--port', new URL(baseURL).port, '--no-open'], /Port \d+ is in use/],
    [['--relay', 'mqtt://127.0.0.1'], /starting with ws/],
    [['export', 'package.json', '--relay', 'ws://me:secret@127.0.0.1'], /every visitor/],
    [['--no-relay', '--relay-data', 'package.json'], /for the built-in relay/],
    [['chess'], /no command “chess”/],
  ]) {
    expectRefusal(parlour(args, input), cause);
  }
});

test('export brings its own folder up to date, and overwrites no other site', () => {
  const folder = test.info().outputPath('site');
  mkdirSync(folder);
  const write = (names) => names.forEach((name) => writeFileSync(join(folder, name), 'mine'));
  const isMine = (name) => readFileSync(join(folder, name), 'utf8') === 'mine';
  const otherSite = ['THIRD-PARTY-NOTICES.txt', 'index.html'];
  write(otherSite);
  expectRefusal(parlour(['export', folder]), /already holds .*, which would be overwritten/);
  expect(readdirSync(folder).sort()).toEqual(otherSite);
  rmSync(folder, { recursive: true });
  expect(parlour(['export', folder]).status).toBe(0);
  write(['index.html', 'credits.json']);
  expect(parlour(['export', folder]).status).toBe(0);
  expect(['index.html', 'credits.json'].map(isMine)).toEqual([false, true]);
});

test('the server gives types, compression, caching and the policy', async ({ baseURL }) => {
  const page = await get(baseURL, '/?from=school');
  expect(page.headers).toMatchObject({
    'content-type': 'text/html; charset=utf-8',
    'cache-control': 'no-cache',
    'content-security-policy': expect.stringContaining("default-src 'none'"),
    'x-content-type-options': 'nosniff',
  });
  expect(
    (await get(baseURL, '/', { headers: { 'If-None-Match': page.headers.etag } })).status,
  ).toBe(304);
  const [script] = /\/assets\/[^"]+\.js/.exec(page.body);
  for (const [offer, unpack] of [
    ['gzip, br', brotliDecompressSync],
    ['gzip, br;q=0', gunzipSync],
    ['', (same) => same],
  ]) {
    const { headers, body } = await get(baseURL, script, { headers: { 'Accept-Encoding': offer } });
    expect(unpack(body).equals(readFileSync(`dist/site${script}`))).toBe(true);
    expect(headers).toMatchObject({
      'content-type': expect.stringContaining('text/javascript'),
      'cache-control': expect.stringContaining('immutable'),
    });
  }
  const files = readdirSync('dist/site', { recursive: true }).filter((name) => /\.\w+$/.test(name));
  for (const [kind, name] of new Map(files.map((name) => [name.split('.').at(-1), name]))) {
    const { status, headers } = await get(baseURL, `/${name}`, { method: 'HEAD' });
    const plainBytes = headers['content-type'] === 'application/octet-stream';
    expect([kind, status, plainBytes]).toEqual([kind, 200, ['bin', 'pack'].includes(kind)]);
  }
});

test('the server gives nothing but the site’s files', async ({ baseURL }) => {
  for (const path of [
    '/../cli/parlour.js',
    '/%2e%2e/cli/parlour.js',
    '/..%5ccli/parlour.js',
    '/assets/',
    '/%',
    '/%00',
  ]) {
    expect([path, (await get(baseURL, path)).status]).toEqual([path, 404]);
  }
  const backwards = { headers: { Range: 'bytes=9-2' } };
  expect((await get(baseURL, '/credits.json', backwards)).status).toBe(200);
  expect((await get(baseURL, '/', { method: 'POST' })).status).toBe(405);
});

test('the relay keeps its messages through a kill, and runs without its folder', async () => {
  const topic = `parlour/1/${'5a'.repeat(16)}/note`;
  const running = [];
  async function start(folder) {
    running.push(await serveBuild(undefined, ['--relay-data', folder]));
    return running.at(-1);
  }
  async function kept(served) {
    const client = await connectTo(served);
    const message = new Promise((resolve) => client.on('message', (_, bytes) => resolve(bytes)));
    await client.subscribeAsync(topic);
    return String(await message);
  }
  const keep = async (served, text) =>
    (await connectTo(served)).publishAsync(topic, text, { qos: 1, retain: true });
  try {
    const folder = test.info().outputPath('relay');
    const first = await start(folder);
    await keep(first, 'before');
    await first.stop();
    expect(first.output()).not.toContain('5a5a');
    expect(await kept(await start(folder))).toBe('before');
    for (const [unusable, cause] of [
      [folder, /another Parlour is using it.*kept in memory/],
      ['package.json/relay', /is a file.*kept in memory/],
    ]) {
      const served = await start(unusable);
      await keep(served, 'in memory');
      expect(await kept(served)).toBe('in memory');
      expect(served.output()).toMatch(cause);
    }
  } finally {
    await Promise.all(running.map((served) => served.stop()));
  }
});

test('a site names its relay, and its policy allows that one origin more', async () => {
  const relay = 'ws://127.0.0.1:9/mqtt';
  const named = (page) => [
    /"parlour-relay" content="(.*?)"/.exec(page)?.[1],
    /connect-src (.*?);/.exec(page)[1],
  ];
  for (const [options, expected] of [
    [['--no-relay'], [undefined, "'self'"]],
    [
      ['--relay', relay],
      [relay, "'self' ws://127.0.0.1:9"],
    ],
  ]) {
    const served = await serveBuild(undefined, options);
    try {
      const { body, headers } = await get(served.url, '/');
      expect(named(body)).toEqual(expected);
      expect(headers['content-security-policy']).toContain(`connect-src ${expected[1]};`);
      await expect(connectTo(served)).rejects.toThrow();
    } finally {
      await served.stop();
    }
  }
  const folder = test.info().outputPath('site');
  const exported = (...options) => {
    parlour(['export', folder, ...options]);
    return ['index.html', 'service-worker.js'].map((name) =>
      readFileSync(join(folder, name), 'utf8'),
    );
  };
  const [page, worker] = exported('--relay', relay);
  const [plainPage, plainWorker] = exported();
  expect(named(page)).toEqual([relay, "'self' ws://127.0.0.1:9"]);
  expect(named(plainPage)).toEqual([undefined, "'self'"]);
  expect(worker).not.toBe(plainWorker);
});

test('the packed file, installed outside the checkout, serves the games and a relay @long', async ({
  page,
}) => {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-'));
  const npm = (cwd, ...args) =>
    execFileSync('npm', [...args, '--ignore-scripts', '--offline', '--silent'], {
      cwd,
      encoding: 'utf8',
    });
  let served;
  try {
    // Some versions of npm build on packing whatever they are told, under the other tests' feet.
    const source = join(folder, 'source');
    const { scripts, ...manifest } = JSON.parse(readFileSync('package.json', 'utf8'));
    for (const name of manifest.files) cpSync(name, join(source, name), { recursive: true });
    writeFileSync(
      join(source, 'package.json'),
      JSON.stringify({ ...manifest, scripts: { ...scripts, prepare: '' } }),
    );
    const packed = join(source, npm(source, 'pack').trim());
    npm(folder, 'install', '--prefix', folder, packed);
    rmSync(source, { recursive: true });
    const command = join(folder, 'node_modules/.bin/parlour');
    expect(spawnSync(command, ['--version'], { encoding: 'utf8' }).stdout.trim()).toBe(
      manifest.version,
    );
    served = await serveBuild(command);
    await openAfter(page, tiles, 1, served.url);
    await playOn(page, tiles, 1);
    // It warns if its database does not load.
    expect(served.output()).not.toContain('parlour:');
    await (await connectTo(served)).endAsync();
  } finally {
    await served?.stop();
    rmSync(folder, { recursive: true });
  }
});
