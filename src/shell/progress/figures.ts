import { formatNumber, language } from '../../platform/messages.ts';

/** Time spent, in one unit: `40 sec`, `25 min`, `3.5 hr`. */
export function formatTimeSpent(millis: number): string {
  const minutes = millis / 60_000;
  const unit = minutes >= 60 ? 'hour' : minutes >= 1 ? 'minute' : 'second';
  const amount = { hour: minutes / 60, minute: minutes, second: minutes * 60 }[unit];
  const maximumFractionDigits = unit === 'hour' && amount < 10 ? 1 : 0;
  return amount.toLocaleString(language.value, { style: 'unit', unit, maximumFractionDigits });
}

export function formatAverage(value: number): string {
  return formatNumber(value < 100 ? Math.round(value * 10) / 10 : Math.round(value));
}
