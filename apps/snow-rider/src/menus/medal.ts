import { html, type TemplateResult } from '@arcade/shell';
import type { MedalKind } from '@arcade/snow-rider-rules/content/medals';

export const MEDAL_ICONS: Record<MedalKind, string> = {
  time: 'M12 6a7.5 7.5 0 1 0 .1 0M12 10v4l2.5 1.5M9.5 3h5',
  tricks: 'M19 13a7 7 0 1 1-3-6l3 2M19 4v5h-5',
  secrets: 'M12 3l2.7 6 6.3.7-4.7 4.3 1.3 6.5L12 17.3l-5.6 3.2L7.7 14 3 9.7 9.3 9z',
};

/** A disc in the colour of its grade, with as many pips below it, so that colour alone tells nothing. */
export function medal(kind: MedalKind, grade: number): TemplateResult {
  const pips = Array.from(
    { length: grade },
    (_, index) => `M${16 + (index - (grade - 1) / 2) * 8} 37h.1`,
  ).join('');
  return html`<svg class="medal grade-${grade}" viewBox="0 0 32 41" aria-hidden="true">
    <circle cx="16" cy="16" r="15" />
    <path d=${MEDAL_ICONS[kind]} transform="translate(5.2 5.2) scale(.9)" />
    <path d=${pips} stroke-width="5.5" />
  </svg>`;
}
