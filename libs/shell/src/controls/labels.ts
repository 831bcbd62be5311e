import type { ShellText } from '../text/en';
import type { Trigger } from './keymap';

const PAD_LABELS = 'A B X Y LB RB LT RT Select Start L3 R3 ↑ ↓ ← →'.split(' ');
const ARROWS = { arrowup: '↑', arrowdown: '↓', arrowleft: '←', arrowright: '→' };

/** As it is printed on the key or the button. */
export function labelOf(trigger: Trigger, { keyNames }: ShellText): string {
  if (typeof trigger === 'number') return PAD_LABELS[trigger] ?? String(trigger);
  const names: Readonly<Record<string, string>> = { ...ARROWS, ...keyNames };
  return names[trigger] ?? trigger.charAt(0).toUpperCase() + trigger.slice(1).replace(/ .*/, '');
}

/** The same, in words that tell a pad's A from a keyboard's. */
export function nameOf(trigger: Trigger, text: ShellText): string {
  return typeof trigger === 'number' ? text.padButton(labelOf(trigger, text)) : labelOf(trigger, text);
}
