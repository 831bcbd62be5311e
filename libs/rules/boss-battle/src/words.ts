/** The words of a text, without case, accents, ligatures or punctuation. */
export function plainWords(typed: string): string[] {
  const plain = typed.normalize('NFKD').toLowerCase().replace(/\p{M}/gu, '').replaceAll('œ', 'oe');
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}
