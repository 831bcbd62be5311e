import type { Game } from '@arcade/shell';
import { integer } from '@arcade/sim';
import { courseNumberSchema } from '@arcade/snow-rider-rules/descent/descent';
import { rulebook } from '@arcade/snow-rider-rules/rulebook';
import * as v from 'valibot';
import { controls } from './controls';
import { lessonStep } from './lesson';
import { chosenCourse } from './menus/course-choice';
import { panels } from './menus/panels';
import { pacersFor } from './riders';
import { SLEDS } from './sleds';
import { createSoundtrack } from './soundtrack';
import { en } from './text/en';
import { fr } from './text/fr';
import type { SnowRider } from './types';
import { createView } from './view/view';

export const game: Game<SnowRider> = {
  rulebook,
  pace: 'frames',
  text: { en, fr },
  options: v.object({
    sled: v.fallback(integer(0, SLEDS.length - 1), 0),
    course: v.fallback(courseNumberSchema, 1),
  }),
  setupFor: (mode, options, _language, awards) =>
    mode === 'courses' || mode === 'race' ? { mode, course: chosenCourse(options, awards) } : { mode },
  summary: ({ sled, descent }, text) =>
    [text.courses[(descent?.course ?? 0) - 1]?.name, `${Math.floor(sled.z)} m`].filter(Boolean).join(' · '),
  lessonStep,
  pacersFor,
  controls,
  present: (host) => [createView(host), createSoundtrack(host.speaker)],
  panels,
};
