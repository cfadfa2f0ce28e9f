/** The weekday of a date such as `2027-01-31`, from 0 for Sunday. Sakamoto's method. */
export function weekdayOf(day: string): number {
  const [fullYear = 0, month = 1, date = 1] = day.split('-').map(Number);
  const year = month < 3 ? fullYear - 1 : fullYear;
  const leapDays = Math.floor(year / 4) - Math.floor(year / 100) + Math.floor(year / 400);
  return (year + leapDays + Number('032503514624'[month - 1]) + date) % 7;
}
