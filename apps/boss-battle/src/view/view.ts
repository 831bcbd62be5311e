import { adviceFor, momentOf, type Advice } from '@arcade/boss-battle-rules/advice';
import type { BattleEvent } from '@arcade/boss-battle-rules/events';
import type { State } from '@arcade/boss-battle-rules/state';
import { nothing, part, render, type Host } from '@arcade/shell';
import { narrate, opening } from '../narration';
import { solveInBackground } from '../solver/background-solver';
import type { Beat, BeatLengths, Performer } from '../timeline';
import type { BossBattle } from '../types';
import { battle } from './battle';
import { flourish } from './flourishes';
import { focusNext, keepFocus, tell } from './stagecraft';

export const DUEL_BEATS: BeatLengths<BattleEvent> = {
  strike: 800,
  wound: 900,
  reload: 700,
  fall: 800,
  cover: 500,
  heal: 600,
  unseen: 800,
  broken: 900,
  solved: 2400,
  slain: 2400,
  wipedOut: 2200,
  defeat: 1800,
};

/** `skip` ends the round that is being shown. */
export function createView(host: Host<BossBattle>, skip: () => void): Performer<State, BattleEvent> {
  const { stage } = host;
  let current: State | undefined;
  let advice: Advice = {};
  let askedAt: string | undefined;
  let isAnimating = false;

  const paint = (state: State, isMidRound = false): void => {
    isAnimating = isMidRound;
    render(battle(host, state, advice, isMidRound ? skip : undefined), stage);
    keepFocus(host);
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

  const pass = ({ event, state }: Beat<State, BattleEvent>): void =>
    tell(host, narrate(event, state, host.text));

  return {
    pass,
    begin(state) {
      [current, advice, askedAt] = [state, {}, undefined];
      paint(state);
      for (const selector of ['.story', '.effects']) part(stage, selector, HTMLElement).replaceChildren();
      if (state.phase === 'fight') tell(host, opening(state.fight, host.text));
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
      focusNext(host);
      if (current) void seekAdvice(current);
    },
    dispose() {
      current = undefined;
      render(nothing, stage);
    },
  };
}
