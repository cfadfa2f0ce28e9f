import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { HOME_NAMESPACES, readCatalogues } from './vite/catalogues.ts';

const LANGUAGES = ['ar', 'de', 'en', 'es', 'fr', 'it', 'pl', 'pt', 'uk'];

type Compiled = ReturnType<typeof compileMessageOrThrow>;

/** Every argument of a message, nested ones too, with the names of its branches. */
function argumentsIn(compiled: Compiled): { name: string; type?: string; branches: string[] }[] {
  return compiled.flatMap((token) => {
    if (typeof token === 'string') return [];
    const [name, type = '', format] = token;
    const branches = Object.entries(typeof format === 'object' ? (format ?? {}) : {}).filter(
      ([branch]) => branch !== 'offset',
    );
    return [
      { name, type, branches: branches.map(([branch]) => branch) },
      ...branches.flatMap(([, inner]) => argumentsIn(inner as Compiled)),
    ];
  });
}

const argumentsOf = (text: string) => argumentsIn(compileMessageOrThrow(text));

/** What the code may pass: each argument's name, and each case of a `select`. */
function inputsOf(text: string): Set<string> {
  return new Set(
    argumentsOf(text).flatMap(({ name, type, branches }) =>
      type === 'select' ? branches.map((branch) => `${name}=${branch}`) : [name],
    ),
  );
}

/** The forms that counts up to 200 take. French has one more for millions, which `other` covers. */
function everydayForms(language: string): string[] {
  const rules = new Intl.PluralRules(language);
  return [...new Set([...Array(201).keys()].map((count) => rules.select(count))).add('other')];
}

function faultsIn(text: string, english: string, forms: string[]): string[] {
  if (text.trim() === '') return ['is empty'];
  try {
    compileMessageOrThrow(text);
  } catch {
    return ['does not compile'];
  }
  const [given, wanted] = [inputsOf(text), inputsOf(english)];
  // A plural that only tells none from some, and prints no number, needs no other form.
  const plurals = argumentsOf(text).filter(
    ({ type, branches }) =>
      type === 'plural' && (branches.join() !== '0,other' || text.includes('#')),
  );
  return [
    ...[...wanted].filter((input) => !given.has(input)).map((input) => `lacks {${input}}`),
    ...[...given].filter((input) => !wanted.has(input)).map((input) => `adds {${input}}`),
    ...plurals.flatMap(({ name, branches }) =>
      forms
        .filter((form) => !branches.includes(form) && !(form === 'zero' && branches.includes('0')))
        .map((form) => `lacks the “${form}” form of {${name}}`),
    ),
  ];
}

const catalogues = readCatalogues();

function messagesIn(wanted: string): Map<string, string> {
  return new Map(
    catalogues
      .filter(({ language }) => language === wanted)
      .flatMap(({ namespace, messages }) =>
        Object.entries(messages).map(([key, text]) => [`${namespace}.${key}`, text] as const),
      ),
  );
}

const english = messagesIn('en');

test('there are catalogues in every promised language, and in no other', () => {
  expect(new Set(catalogues.map(({ language }) => language))).toEqual(new Set(LANGUAGES));
});

test('the code that the home page starts with uses only the messages that come with it', () => {
  const files = new Set(['src/features/app/main.tsx']);
  const namespaces = new Set<string>();
  for (const file of files) {
    const source = readFileSync(file, 'utf8');
    for (const [, names, path] of source.matchAll(/^import (?!type)([^;]*)'(\.[^']*\.tsx?)';/gm)) {
      if (!path.endsWith('/texts.ts')) files.add(join(dirname(file), path));
      else for (const [, name] of names.matchAll(/(\w+)Text\b/g)) namespaces.add(name);
      // A refusal can come from any namespace, and a game has one of its own.
      if (path.endsWith('/messages.ts')) expect(names, file).not.toMatch(/explain|catalogue/);
    }
  }
  expect(namespaces).toEqual(new Set(HOME_NAMESPACES));
});

describe.each(LANGUAGES)('the %s catalogues', (language) => {
  const messages = messagesIn(language);

  test('have every English message and no other', () => {
    expect({
      missing: [...english.keys()].filter((id) => !messages.has(id)),
      extra: [...messages.keys()].filter((id) => !english.has(id)),
    }).toEqual({ missing: [], extra: [] });
  });

  test('compile, with the English arguments and the language’s plural forms', () => {
    const forms = everydayForms(language);
    const faults = [...messages].flatMap(([id, text]) =>
      faultsIn(text, english.get(id) ?? text, forms).map((fault) => `${id} ${fault}`),
    );
    expect(faults).toEqual([]);
  });

  test('give no two cards the same name', () => {
    const names = [...messages]
      .filter(([id]) => id.startsWith('decks.picture.'))
      .map(([, name]) => name);
    expect(names).not.toEqual([]);
    expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
  });
});

test.each([
  ['pl', ' ', 'Hello', 'is empty'],
  ['pl', 'Cześć, {name', 'Hello, {name}', 'does not compile'],
  ['it', "Apri '{name}'", 'Open {name}', 'lacks {name}'],
  ['es', 'Hola, {name}', 'Hello', 'adds {name}'],
  ['es', '{way, select, other {b}}', '{way, select, up {a} other {b}}', 'lacks {way=up}'],
  ['uk', '{n, plural, one {a} many {b} other {c}}', '{n}', 'lacks the “few” form of {n}'],
])('a faulty translation is caught: %s “%s”', (language, text, source, fault) => {
  expect(faultsIn(text, source, everydayForms(language))).toEqual([fault]);
});
