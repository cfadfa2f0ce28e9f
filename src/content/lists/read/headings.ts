import { tidy } from '../entries.ts';
import { LIST_LANGUAGES } from '../languages.ts';
import { filled, MOST_COLUMNS, type Row } from './table.ts';

type Role = 'word' | 'hint' | 'other';

const HEADINGS: Record<Role, string> = {
  word: 'word|words|term|terms|front|vocabulary|vocab|spelling|spellings|spelling word|spelling words|phrase|wort|wörter|begriff|vokabel|mot|mots|terme|palabra|palabras|término|parola|parole|palavra|woord|ord|słowo|slovo|kelime|слово|слова|λέξη|كلمة|الكلمة|単語|单词',
  hint: 'hint|hints|clue|clues|definition|definitions|meaning|meanings|translation|back|description|hinweis|tipp|bedeutung|übersetzung|indice|définition|traduction|pista|definición|significado|traducción|indizio|definizione|traduzione|dica|definição|tradução|betekenis|vertaling|podpowiedź|ipucu|anlam|подсказка|перевод|значение|підказка|переклад|تلميح|المعنى|ヒント|意味|提示',
  other:
    '#|no|nr|id|number|note|notes|comment|comments|example|examples|sentence|sentences|tags|category|section|lesson|unit|topic|level|week|date|question|answer|article|artikel|gender|pos|part of speech|ipa|pronunciation|phonetic',
};

const ROLES = new Map(
  Object.entries(HEADINGS).flatMap(([role, names]) =>
    names.split('|').map((name) => [name, role as Role]),
  ),
);

let languagesByName: Map<string, string> | undefined;

function plain(cell: string): string {
  return tidy(cell.slice(0, 100))
    .toLowerCase()
    .replace(/\s*\(.*\)$|[:.*]$/, '');
}

export function roleOf(cell: string): Role | undefined {
  return ROLES.get(plain(cell));
}

function namesOf(language: string): [string, string][] {
  return ['en', 'de', 'fr', 'es', language].map((spoken) => [
    new Intl.DisplayNames(spoken, { type: 'language' }).of(language)?.toLowerCase() ?? '',
    language,
  ]);
}

/** The language that a heading such as "German", "Français" or "EN" names. */
export function languageNamed(cell: string): string | undefined {
  languagesByName ??= new Map(LIST_LANGUAGES.flatMap(namesOf));
  const name = plain(cell);
  const isCode = cell.trim() === name.toUpperCase() && LIST_LANGUAGES.includes(name);
  return isCode ? name : languagesByName.get(name);
}

/** Headings name two different roles or languages. "Wort, word" names one, so it is an entry. */
export function isHeadingRow(row: Row): boolean {
  const kinds = new Set(
    filled(row.slice(0, MOST_COLUMNS)).map((cell) => roleOf(cell) ?? languageNamed(cell)),
  );
  kinds.delete(undefined);
  return kinds.size > 1;
}
