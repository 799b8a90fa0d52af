// A date is written 2026-12-25, and belongs to no time zone.

const DAY_MS = 86_400_000;

/** Counts the days since 1 January 1970. */
export function dayNumber(date: string): number {
  return Date.parse(date) / DAY_MS;
}

export function addDays(date: string, days: number): string {
  return new Date((dayNumber(date) + days) * DAY_MS).toISOString().slice(0, 10);
}

export function earlierOf(one: string, other: string): string {
  return dayNumber(one) < dayNumber(other) ? one : other;
}

/** The day of the month is checked too, because `Date` alone would take 31 February for a day in March. */
export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).getUTCDate() === Number(text.slice(-2));
}

export function localDate(moment: Date): string {
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
