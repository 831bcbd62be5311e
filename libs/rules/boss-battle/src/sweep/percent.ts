export function percent(flags: boolean[]): number {
  return Math.round((1000 * flags.filter(Boolean).length) / flags.length) / 10;
}
