import type { Page } from '@playwright/test';
import { makeHandInCode } from '../../src/features/homework/hand-in.ts';
import { parseHomework, type Homework } from '../../src/features/homework/homework.ts';

export const TWENTY_WORDS =
  `because friend beautiful necessary separate island February library surprise believe
  caught different enough favourite guard knowledge minute question straight weight`.split(/\s+/);

export const REGISTER =
  `Ana Ben Chloé Dev Ella Finn Grace Hassan Isla Jack Kofi Lena Mia Noah Olga Priya Quinn Rosa Sam
  Tariq Uma Vera Will Xin Yusuf Zoë Amir Bea Cal Dara Eli Freya Gus Hana Ivo`.split(/\s+/);

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

/** From a pasted list to the form on which the homework is set. */
export async function pasteWords(page: Page, list: string, site = '') {
  await page.goto(`${site}#/class/set`);
  await page.getByLabel('Type or paste words').fill(list);
  await press(page, 'Next');
  await page.getByLabel('Due date').waitFor();
}

export async function nameClass(page: Page, names: readonly string[]) {
  await page.getByLabel('Name of the class').fill('Year 4');
  await page.getByLabel('First names').fill(names.join('\n'));
}

/** Sets the homework with only these activities, and gives its link. It ends on the slips. */
export async function setHomework(page: Page, only: readonly string[]) {
  for (const activity of await page.getByRole('button', { pressed: true }).allInnerTexts()) {
    const name = activity.replace(/^\d\s*/, '');
    if (!only.includes(name)) await page.getByRole('button', { name }).click();
  }
  await press(page, 'Set homework');
  await page.evaluate('navigator.clipboard.writeText = async (text) => (window.copied = text); 0');
  await press(page, 'Copy link');
  return page.evaluate<string>('window.copied');
}

function homeworkAt(link: string): Homework {
  const homework = parseHomework(link.split('#/homework/')[1] ?? '');
  if (!homework.ok) throw new Error(homework.problem.code);
  return homework.value;
}

/** The hand-in link of a pupil with no browser, for a homework of Spelling alone. */
export function handInLink(link: string, name: string, skill: number, sender = name) {
  const homework = homeworkAt(link);
  const { items, language } = homework.set;
  const slips = items.filter(
    ({ word = '' }, place) => (word.length * 3 + place * skill + skill) % 11 > 8,
  );
  const typo = (word: string) => word.slice(0, 2 + (skill % 3)) + word.slice(3 + (skill % 3));
  const games = [...items, ...slips].map((item, place) => {
    const { id, word = '' } = item;
    const typed = place < items.length && slips.includes(item) ? [typo(word), word] : [word];
    const moves = typed.map((text) => `type ${text}`);
    return { activity: 'spelling', items: [id], setup: { word, language }, moves };
  });
  const handIn = { homework: homework.id, sender, name, attempt: 1, seed: skill, games };
  const code = makeHandInCode(homework, handIn);
  return link.replace(/#.*/, `#/hand-in/${code.ok ? code.value : ''}`);
}

/** From a page of a class. It leaves the dialog open. */
export async function pasteHandIns(page: Page, links: readonly string[]) {
  await press(page, 'Take in work');
  await page.getByLabel('Paste hand-in links').fill(links.join('\n'));
  await page
    .getByRole('dialog')
    .getByRole('listitem')
    .nth(links.length - 1)
    .waitFor();
}
