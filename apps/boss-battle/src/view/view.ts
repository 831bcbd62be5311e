import { adviceFor, momentOf, type Advice } from '@arcade/boss-battle-rules/advice';
import type { State } from '@arcade/boss-battle-rules/state';
import { nothing, part, render, type Host } from '@arcade/shell';
import { narrate } from '../narration';
import { solveInBackground } from '../solver/background-solver';
import type { Beat, Performer } from '../timeline';
import type { BossBattle } from '../types';
import { battle } from './battle';
import { flourish } from './flourishes';

const STORY_LINES = 8;
/** An interlude hides the party. Asking by selector, and not by size, forces no layout. */
const USABLE = ':is([data-next], button:enabled):not(.interlude ~ .party *)';

/** `skip` ends the round that is being shown. */
export function createView(host: Host<BossBattle>, skip: () => void): Performer {
  const { stage } = host;
  let current: State | undefined;
  let advice: Advice = {};
  let askedAt: string | undefined;
  let isAnimating = false;

  const focusNext = (): void =>
    stage.querySelector<HTMLElement>('[data-next]')?.focus({ preventScroll: true });

  const paint = (state: State, isMidRound = false): void => {
    isAnimating = isMidRound;
    render(battle(host, state, advice, isMidRound ? skip : undefined), stage);
    // The control in use may just have been disabled, or the riddle may have come up.
    const used = document.activeElement;
    const isUsable = stage.contains(used) && used?.matches(USABLE);
    if (host.screen === 'playing' && !isUsable && !used?.closest('.toolbar')) focusNext();
  };

  /** The answer comes from a worker, by which time the game may have moved on. */
  const seekAdvice = async (state: State): Promise<void> => {
    const moment = momentOf(state);
    if (!state.campaign || moment === askedAt || (host.screen !== 'playing' && host.screen !== 'replay'))
      return;
    askedAt = moment;
    advice = {};
    const answer = await adviceFor(structuredClone(state), solveInBackground);
    if (state !== current || moment !== momentOf(state)) return;
    advice = answer;
    if (!isAnimating) paint(state);
  };

  const tell = (line: string): void => {
    const story = part(stage, '.story', HTMLElement);
    if (line) story.append(Object.assign(document.createElement('p'), { textContent: line }));
    if (story.children.length > STORY_LINES) story.firstElementChild?.remove();
  };

  const pass = ({ event, state }: Beat): void => tell(narrate(event, state, host.text));

  return {
    pass,
    begin(state) {
      [current, advice, askedAt] = [state, {}, undefined];
      paint(state);
      for (const selector of ['.story', '.effects']) part(stage, selector, HTMLElement).replaceChildren();
      if (state.phase === 'fight') tell(host.text.bosses[state.fight.boss.id].arrival);
    },
    perform(beat, lasts) {
      pass(beat);
      // A beat that takes no time would be painted over before it is seen.
      if (lasts) paint(beat.state, true);
      flourish(host, beat);
    },
    rest(state) {
      void seekAdvice(state);
      paint(state);
    },
    focus() {
      focusNext();
      if (current) void seekAdvice(current);
    },
    dispose() {
      current = undefined;
      render(nothing, stage);
    },
  };
}
