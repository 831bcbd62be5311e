/** Fills each `{blank}` in one pass, so that a hero named "{n}" keeps that name. */
export function fill(template: string, blanks: Record<string, string | number>): string {
  return template.replace(/\{(\w+)\}/g, (blank, name: string) => String(blanks[name] ?? blank));
}
