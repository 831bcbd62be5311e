import { isUnchecked, type Flow } from '@arcade/flow';
import type { Profile } from '@arcade/profile';
import type { Recording, Save } from '@arcade/sim';
import { effect, signal, untracked } from '@preact/signals-core';
import { html, nothing, render, type TemplateResult } from 'lit-html';
import type { GameTypes, Host } from '../game';
import type { Lesson } from '../lesson';
import { dotted, type Words } from '../words';
import { hint, type HintParts } from './hint';

const FIRST_HINT_MS = 10_000;

/** A rival's score, with whatever it must be read with. */
export function targetOf<G extends GameTypes>(words: Words<G>, rival: Recording<G>): string {
  const score = words.score(rival.setup.mode, rival.result?.score ?? 0, rival.slowed);
  return isUnchecked(rival) ? `${score} (${words.shell.unchecked})` : score;
}

/** What sets a daily run or a challenge apart from any other. */
export function stakes<G extends GameTypes>(
  words: Words<G>,
  { recording, rival }: Save<G>,
): TemplateResult | undefined {
  const text = words.shell;
  const line = dotted(
    recording.day !== undefined && text.pages.daily,
    recording.practice && text.practice,
    rival && text.toBeat(targetOf(words, rival)),
    rival?.sender,
  );
  return line ? html`<p class="stakes">${line}</p>` : undefined;
}

export interface BriefingParts<G extends GameTypes> extends HintParts<G> {
  flow: Pick<Flow<G>, 'state' | 'screen'>;
  profile: Pick<Profile<G>, 'settings'>;
  host: Pick<Host<G>, 'device' | 'mode' | 'stage'>;
  lesson: Pick<Lesson<G>, 'step'>;
}

function lessonStep<G extends GameTypes>(parts: BriefingParts<G>): TemplateResult | undefined {
  const { words, lesson } = parts;
  const steps = words.game.lesson ?? [];
  const index = lesson.step.value ?? -1;
  const step = steps[index];
  return (
    step &&
    html`<div class="lesson" role="status">
      <p><b translate="no">${index + 1}/${steps.length}</b> ${step.goal}</p>
      ${step.how && hint(parts, step.how)}
    </div>`
  );
}

/** Gives a function that draws the words shown in play. The view gives them a place, since only it knows where they hide nothing. */
export function showBriefing<G extends GameTypes>(parts: BriefingParts<G>): () => void {
  const {
    flow,
    profile: { settings },
    host,
    words,
  } = parts;
  const isTeaching = signal(false);
  effect(() => {
    if (flow.screen !== 'playing' || untracked(() => settings.current.hasPlayed)) return undefined;
    untracked(() => settings.change({ hasPlayed: true }));
    isTeaching.value = true;
    const timer = setTimeout(() => (isTeaching.value = false), FIRST_HINT_MS);
    return () => {
      clearTimeout(timer);
      isTeaching.value = false;
    };
  });
  return () => {
    const { state, screen } = flow;
    const attempt = screen === 'playing' && 'attempt' in state ? state.attempt : undefined;
    const people = attempt?.match.seats[0]?.devices?.people ?? 1;
    // Half of a touch screen has no room for the hint, which the title has just shown.
    const hasHint = isTeaching.value && (people === 1 || host.device !== 'touch');
    host.stage.querySelectorAll<HTMLElement>('.briefing').forEach((briefing, place) => {
      const teaching = lessonStep(parts) ?? (hasHint ? hint(parts, undefined, { place, people }) : nothing);
      render(attempt ? [stakes(words, attempt.run), teaching] : nothing, briefing);
    });
  };
}
