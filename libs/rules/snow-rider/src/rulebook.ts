import { formatDecimal, formatTime, LONGEST_RUN, type Language, type Rulebook } from '@arcade/sim';
import { COURSES } from './content/courses';
import { medalsOf } from './content/medals';
import { progress } from './progress';
import { rules, type SnowRules } from './rules';

const DESCENT = {
  limits: { minutes: 15, moves: 50_000 },
  hasCountdown: true,
  lowestWins: true,
  formatScore: formatTime,
  formatMargin: (higher: number, lower: number, language: Language): string =>
    `${formatDecimal((higher - lower) / 1000, language)} s`,
};

export const rulebook: Rulebook<SnowRules> = {
  rules,
  modes: [
    { id: 'classic', limits: LONGEST_RUN },
    { id: 'expedition', limits: LONGEST_RUN },
    { id: 'courses', ...DESCENT, tracks: { count: COURSES.length, numberIn: ({ course = 1 }) => course } },
    { id: 'wild', ...DESCENT },
    {
      id: 'race',
      ...DESCENT,
      hasBoard: false,
      match: { seats: [{ player: 'person', setupFrom: (setup) => setup }] },
    },
  ],
  daily: { mode: 'wild' },
  formerDaily: 'classic',
  termsOf: (setup) => setup,
  awardsFor: ({ state: { mode, descent } }) => (mode === 'courses' && descent ? medalsOf(descent) : {}),
  progress,
};
