import {
  comparison,
  figures,
  html,
  nothing,
  type Host,
  type Panels,
  type TemplateResult,
} from '@arcade/shell';
import { formatDecimal, formatTime, identityOf, item, otherSeatsOf, type Save } from '@arcade/sim';
import { awardOf, gradeOf, isOpen, medalsOf } from '@arcade/snow-rider-rules/content/medals';
import type { Descent } from '@arcade/snow-rider-rules/descent/descent';
import type { SnowRider } from '../types';
import { chosenCourse, courseChoice, formatFeat, medalRow } from './course-choice';
import { garage, missions, newSled } from './garage';

export const panels: Panels<SnowRider> = {
  page: (host) => ({ name: host.text.garage, content: garage(host) }),
  track: courseChoice,

  title(host) {
    const { mode, options, awards } = host;
    const course = chosenCourse(options, awards);
    if (mode === 'courses')
      return html`${courseChoice(host)}${medalRow(host, course, (kind) => awards[awardOf(course, kind)] ?? 0)}`;
    return html`${mode === 'race' ? courseChoice(host) : nothing}`;
  },

  pause(host, { state: { mode, descent }, recording }) {
    if (!descent) return missions(host, identityOf(recording));
    return mode === 'courses'
      ? medalRow(host, descent.course, (kind) => host.awards[awardOf(descent.course, kind)] ?? 0)
      : html``;
  },

  heading({ text }, run) {
    const [first, second] = [run, ...otherSeatsOf(run)].map(({ state }) => state.descent?.time ?? 0);
    const { descent } = run.state;
    // Praise is for a medal, or a ride with no crash.
    const isPlain = descent && descent.crashes.length > 0 && Object.keys(medalsOf(descent)).length === 0;
    if (first === undefined || second === undefined) return isPlain ? text.finished : undefined;
    return first === second ? text.deadHeat : text.playerWins(first < second ? 1 : 2);
  },

  verdict: ({ text }, { descent }) =>
    descent?.course ? item(text.courses, descent.course - 1).name : undefined,

  onward(host, { state: { mode, descent } }) {
    const course = (descent?.course ?? 0) + 1;
    if (mode !== 'courses' || !isOpen(host.awards, course)) return undefined;
    return {
      label: host.text.nextCourse,
      go() {
        host.setOptions({ course });
        host.begin({ mode });
      },
    };
  },

  result(host, run) {
    const { text } = host;
    const { mode, sled, tally, descent } = run.state;
    if (mode === 'race') return raceTable(host, run);
    const counts = descent
      ? descentFigures(host, descent)
      : figures([
          [text.distance, `${Math.floor(sled.z)} m`],
          [text.gifts, tally.gifts],
          [text.nearMisses, tally.nearMisses],
        ]);
    return html`${counts} ${newSled(host, tally.gifts)}
    ${descent ? nothing : missions(host, identityOf(run.recording))}`;
  },
};

function descentFigures(host: Host<SnowRider>, descent: Descent): TemplateResult {
  const { text } = host;
  const { course, time, trickPoints: tricks, secrets, crashes } = descent;
  if (course > 0)
    return medalRow(host, course, (kind) => gradeOf(descent, kind), { time: time ?? 0, tricks, secrets });
  return figures([
    [text.medals.tricks, tricks],
    [text.medals.secrets, formatFeat(host, 'secrets', secrets)],
    [text.crashes, crashes.length],
  ]);
}

function raceTable({ text, language }: Host<SnowRider>, run: Save<SnowRider>): TemplateResult {
  const rides = [run, ...otherSeatsOf(run)].flatMap(({ state }) => state.descent ?? []);
  const best = Math.min(...rides.map(({ time }) => time ?? 0));
  return comparison(
    rides.map((ride, place) => [text.player(place + 1), ride] as const),
    [
      [
        text.medals.time,
        ({ time }) =>
          time === best
            ? formatTime(best, language)
            : `+${formatDecimal(((time ?? 0) - best) / 1000, language)}`,
      ],
      [text.medals.tricks, ({ trickPoints }) => trickPoints],
      [text.crashes, ({ crashes }) => crashes.length],
    ],
  );
}
