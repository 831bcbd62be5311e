export const BOOK: readonly string[] = [];
