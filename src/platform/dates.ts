import { language } from './messages.ts';

/** A date in the language on screen, written the way of the browser's region where they agree. */
export function formatDate(date: Date, options: Intl.DateTimeFormatOptions): string {
  const regional = navigator.languages.find((tag) => tag.split('-')[0] === language.value);
  // Days are counted in the Gregorian calendar, whichever one the region prefers.
  return date.toLocaleDateString(regional ?? language.value, { ...options, calendar: 'gregory' });
}

/** A day on the calendar, such as `2027-01-31`, which is the same in every time zone. */
export function formatDay(day: string, options: Intl.DateTimeFormatOptions): string {
  return formatDate(new Date(day), { ...options, timeZone: 'UTC' });
}
