import { shownLanguage } from './messages';

export function formatNumber(number: number, options?: Intl.NumberFormatOptions): string {
  return number.toLocaleString(shownLanguage.value, options);
}

export function formatDate(date: Date, options?: Intl.DateTimeFormatOptions): string {
  return new Intl.DateTimeFormat(shownLanguage.value, options).format(date);
}

export function formatList(items: readonly string[], options?: Intl.ListFormatOptions): string {
  return new Intl.ListFormat(shownLanguage.value, options).format(items);
}
