import { excerpt, fail, ok, type Failure, type Result } from '../../../engine/result.ts';
import { parseLanguage } from '../languages.ts';
import { closeGaps, MOST_ROWS, tooMany, type Row, type Table } from './table.ts';
import { walkXml } from './xml.ts';

/** A list may start with a word such as `<b>x</b>`, so a bare tag is not enough. */
export function isXml(text: string): boolean {
  return /^\s*<(\?xml|!doctype|!--|kvtml[\s>]|html[\s>]|svg\s)/i.test(text);
}

function checkRoot(root: string): Failure | undefined {
  if (root === 'kvtml') return undefined;
  if (root === 'svg') return fail('lists.problem.picture');
  return fail('lists.problem.notKvtml', { root: `<${excerpt(root)}>` });
}

/** Reads KVTML 1 and 2 into columns: the word, its hint, and each further translation. */
export function readKvtml(xml: string): Result<Table> {
  const rows: Row[] = [];
  const locales: string[] = [];
  let title = '';
  let texts: string[] = [];
  let comment = '';

  function open(path: string, attribute: (name: string) => string): Failure | void {
    if (!path.includes('/')) {
      title = attribute('title');
      return checkRoot(path);
    }
    if (path === 'kvtml/identifiers/identifier') locales.push('');
    if (path === 'kvtml/entries/entry/translation') texts.push('');
    if (path === 'kvtml/e/o') comment = attribute('r');
    if (path === 'kvtml/e/o') locales[0] ||= attribute('l');
    if (path === 'kvtml/e/t' && rows.length === 0) locales[texts.length] = attribute('l');
  }

  function endEntry(): void {
    const [word = '', ...others] = texts;
    rows.push([word, comment.trim() || (others[0] ?? ''), ...others]);
    texts = [];
    comment = '';
  }

  function close(path: string, text: string): Failure | undefined {
    if (path === 'kvtml/information/title') title = text;
    if (path === 'kvtml/identifiers/identifier/locale') locales[locales.length - 1] = text;
    if (path === 'kvtml/entries/entry/translation/text') texts[texts.length - 1] = text;
    if (path === 'kvtml/entries/entry/translation/comment' && texts.length === 1) comment = text;
    if (path === 'kvtml/e/o') texts[0] = text;
    if (path === 'kvtml/e/t') texts[Math.max(1, texts.length)] = text;
    if (path === 'kvtml/entries/entry' || path === 'kvtml/e') endEntry();
    return rows.length > MOST_ROWS ? tooMany() : undefined;
  }

  const failure = walkXml(xml, { open, close });
  if (failure) return failure;
  const [first, ...others] = Array.from(locales, (locale) => parseLanguage(locale ?? ''));
  return ok({
    rows: closeGaps(rows).rows,
    title,
    languages: [first, undefined, ...others],
    picks: { word: 0, hint: 1 },
  });
}
