import type { Hint, LessonStep } from './game';

/** How to do a step of a lesson: by touch, and with keys or a pad. */
export function how(touch: string, ...buttons: Hint[]): LessonStep['how'] {
  return { keyboard: buttons, pad: buttons, touch: [[touch]] };
}
