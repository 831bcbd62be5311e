import type { Hint, LessonStep } from '@arcade/shell';

/** How to do a step of the lesson: by touch, and with keys or a pad. */
export function how(touch: string, ...buttons: Hint[]): LessonStep['how'] {
  return { keyboard: buttons, pad: buttons, touch: [[touch]] };
}
