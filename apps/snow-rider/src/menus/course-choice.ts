import { html, nothing, trail, type Host, type TemplateResult } from '@arcade/shell';
import { formatTime, item, type Awards } from '@arcade/sim';
import { COURSES_PER_MOUNTAIN, MOUNTAINS } from '@arcade/snow-rider-rules/content/courses';
import {
  awardOf,
  countMedals,
  goalsOf,
  isOpen,
  MEDAL_KINDS,
  type MedalKind,
} from '@arcade/snow-rider-rules/content/medals';
import type { SnowRider } from '../types';
import { medal } from './medal';

/** The course that the player has chosen, unless it is not open yet, as after importing someone's settings. */
export function chosenCourse({ course }: SnowRider['options'], awards: Awards): number {
  return isOpen(awards, course) ? course : 1;
}

export function courseChoice(host: Host<SnowRider>): TemplateResult {
  const { text, options, awards, setOptions } = host;
  const index = chosenCourse(options, awards) - 1;
  const first = index - (index % COURSES_PER_MOUNTAIN);
  const mountains = MOUNTAINS.map(({ price }, mountain) => {
    const isReached = countMedals(awards) >= price;
    const name = item(text.mountains, mountain);
    const picture = isReached
      ? name
      : html`${name}<small translate="no"
            >${countMedals(awards)}/${price}<span class="pips"><i class="grade-3"></i></span
          ></small>`;
    return {
      award: '',
      name: isReached ? name : `${name}, ${text.medalCount(countMedals(awards), price)}`,
      picture,
      isOpen: isReached,
    };
  });
  const courses = Array.from({ length: COURSES_PER_MOUNTAIN }, (_, offset) => {
    const course = first + offset + 1;
    const grades = MEDAL_KINDS.map((kind) => awards[awardOf(course, kind)] ?? 0);
    return {
      award: '',
      name: `${course}. ${item(text.courses, course - 1).name}, ${text.medalCount(grades.filter(Boolean).length, grades.length)}`,
      picture: html`${course}<span class="pips"
          >${grades.map((grade) => html`<i class="grade-${grade}"></i>`)}</span
        >`,
      isOpen: true,
    };
  });
  const { name, idea } = item(text.courses, index);
  return html`${trail(host, text.mountain, mountains, first / COURSES_PER_MOUNTAIN, (mountain) => setOptions({ course: mountain * COURSES_PER_MOUNTAIN + 1 }))}
    ${trail(host, text.course, courses, index - first, (offset) => setOptions({ course: first + offset + 1 }))}
    <p class="soft"><b>${name}</b> · ${idea}</p>`;
}

export function formatFeat({ language }: Host<SnowRider>, kind: MedalKind, value: number): string {
  return kind === 'time'
    ? formatTime(value, language, 1).replace(/^0/, '')
    : kind === 'secrets'
      ? `${value}/3`
      : String(value);
}

/** The three medals of a course, each with what the next grade asks for. `feats` are those of a ride, if there was one. */
export function medalRow(
  host: Host<SnowRider>,
  course: number,
  gradeOf: (kind: MedalKind) => number,
  feats?: Record<MedalKind, number>,
): TemplateResult {
  const { text, awards } = host;
  const entry = (kind: MedalKind): TemplateResult => {
    const best = Math.max(gradeOf(kind), awards[awardOf(course, kind)] ?? 0);
    const next = goalsOf(course, kind)[best];
    return html`<li>
      ${medal(kind, gradeOf(kind))}
      <span>
        <span class=${feats ? '' : 'unseen'}>${text.medals[kind]}</span>
        <span class="unseen">${text.metals[gradeOf(kind) - 1]}</span>
        ${feats ? html`<b translate="no">${formatFeat(host, kind, feats[kind])}</b>` : nothing}
        ${next === undefined ? nothing : html`<small>${text.metals[best]} <span translate="no">${formatFeat(host, kind, next)}</span></small>`}
      </span>
    </li>`;
  };
  return html`<ul class="medals ${feats ? 'won' : ''}">
    ${MEDAL_KINDS.map(entry)}
  </ul>`;
}
