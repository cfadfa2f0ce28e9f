import { expect, test } from '@playwright/test';
import { parlour } from './support/command.ts';

test('parlour words prints the words, what it skipped, and the file’s title and language', () => {
  const { status, stdout, stderr } = parlour([
    'words',
    'src/content/lists/fixtures/garden.kvtml',
    '--json',
  ]);
  expect([status, stderr]).toEqual([0, '']);
  expect(JSON.parse(stdout)).toEqual({
    title: 'Jardim',
    language: 'pt-BR',
    words: [
      { word: 'pá', hint: 'cava & planta' },
      { word: 'regar', hint: 'to water' },
    ],
    skipped: [{ text: 'rake', reason: 'Has no word' }],
  });
});

test('a doubt names the flag that settles it', () => {
  const file = Buffer.from('kèa;cat', 'latin1');
  expect(parlour(['words', '-'], file).stderr).toMatch(/not UTF-8.*--encoding/);
  expect(
    parlour(['words', '-', '--encoding', 'windows-1250', '--separator', 'semicolon'], file),
  ).toEqual({ status: 0, stdout: '1 word\n  kča  cat\n', stderr: '' });
});

test('bad input exits 1 with one line', () => {
  expect(parlour(['words', '-', '--json'], '<kvtml>\n<e></kvtml>')).toEqual({
    status: 1,
    stdout: '',
    stderr: 'parlour: This XML is broken or cut off at line 2.\n',
  });
});
