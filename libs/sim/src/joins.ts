/** Ways to merge two copies of stored data. With each, neither the order nor a repeat changes the result. */

export type Join<T> = (a: T, b: T) => T;

export function compareTexts(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

/** Takes the value whose `ranks` are higher, the first rank deciding first. Their JSON settles a tie. */
export function highestBy<T>(ranks: (value: T) => readonly number[]): Join<T> {
  return (a, b) => {
    if (a === b) return a;
    const others = ranks(b);
    const lead = ranks(a)
      .map((rank, index) => rank - (others[index] ?? 0))
      .find((gap) => gap !== 0);
    return (lead ?? compareTexts(JSON.stringify(a), JSON.stringify(b))) >= 0 ? a : b;
  };
}

/** Takes the items of both lists, in the order of their keys. Two with one key are joined. */
export function unionBy<T>(keyOf: (item: T) => string, join: Join<T>): Join<T[]> {
  return (a, b) => {
    const items = new Map<string, T>();
    for (const item of [...a, ...b]) {
      const other = items.get(keyOf(item));
      items.set(keyOf(item), other === undefined ? item : join(other, item));
    }
    return [...items].sort(([x], [y]) => compareTexts(x, y)).map(([, item]) => item);
  };
}

/** Takes the fields of both tables, in the order of their names. Two with one name are joined. */
export function fieldByField<T>(join: Join<T>): Join<Record<string, T>> {
  const union = unionBy<[string, T]>(
    ([name]) => name,
    ([name, a], [, b]) => [name, join(a, b)],
  );
  return (a, b) => Object.fromEntries(union(Object.entries(a), Object.entries(b)));
}
