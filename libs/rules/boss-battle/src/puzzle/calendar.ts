/** Days from Monday 4 January 2027 to a day written as `2027-01-04`. Rules have no `Date`. */
function daysSinceFirstMonday(day: string): number {
  const [year = 0, month = 0, date = 0] = day.split('-').map(Number);
  // Counted from March, so that a leap day is the last of its year.
  const [years, months] = month > 2 ? [year, month - 3] : [year - 1, month + 9];
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  return 365 * years + leapDays + Math.floor((153 * months + 2) / 5) + date - FIRST_MONDAY;
}

const FIRST_MONDAY = 740_291;

/** The level rises from Monday to Sunday, and each week has new puzzles. */
export function puzzleOn(day: string): { level: number; week: number } {
  const days = daysSinceFirstMonday(day);
  const week = Math.floor(days / 7);
  return { level: days - 7 * week, week: Math.abs(week) };
}
