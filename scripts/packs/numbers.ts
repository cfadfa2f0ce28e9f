import type { NumberRules } from './cldr.ts';

/**
 * Spells a small whole number by CLDR's rules, or gives nothing where there are none. In a rule,
 * ←← stands for the quotient, →→ for the remainder and =…= for the number itself, each perhaps
 * by another set of rules; [a|b] is a where there is a remainder, and b where there is none.
 */
export function spell(number: number, rules: NumberRules, set = '%spellout-numbering'): string {
  const [base, rule] =
    rules[set]?.findLast(([base]) => /^\d+(\/\d+)?$/.test(base) && parseInt(base) <= number) ?? [];
  if (base === undefined || rule === undefined) return '';
  const divisor = divisorOf(base);
  const remainder = number % divisor;
  const parts: Record<string, number> = {
    '←': Math.floor(number / divisor),
    '→': remainder,
    '=': number,
  };
  return rule
    .replace(/^'|;$/g, '')
    .replace(/\[([^|\]]*)\|?([^\]]*)\]/g, remainder > 0 ? '$1' : '$2')
    .replace(/([←→=])(%[^←→=]+)?\1/g, (_, sign: string, other: string | undefined) =>
      spell(parts[sign] ?? number, rules, other ?? set),
    );
}

/** The highest power of the radix that fits in the rule's base, written `40/20` or just `40`. */
function divisorOf(rule: string): number {
  const [base = 0, radix = 10] = rule.split('/').map(Number);
  let divisor = 1;
  while (divisor * radix <= base) divisor *= radix;
  return divisor;
}
