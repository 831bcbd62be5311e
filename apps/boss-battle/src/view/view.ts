import { delay, part, render, type Host, type View } from '@arcade/shell';
import { adviceFor, momentOf, type Advice } from '../advice/advice';
import { narrate } from '../narration';
import { isOver } from '../rules/rules';
import type { State } from '../rules/state';
import { playCue, playTune } from '../soundtrack';
import type { BossBattle } from '../types';
import { battle } from './battle';
import { BEAT_MS, Beats, type Beat } from './beats';
import { flourish } from './flourishes';

const STORY_LINES = 8;
/** An interlude hides the party. Asking by selector, and not by size, forces no layout. */
const USABLE = ':is([data-next], button:enabled):not(.interlude ~ .party *)';
/** Even when it is skipped to, an ending is seen before the result screen covers it. */
const ENDING_MS = 500;

export function createView(host: Host<BossBattle>): View<BossBattle> {
  const { stage, synth } = host;
  let current: State | undefined;
  let incoming: Beat[] = [];
  let advice: Advice = {};
  let askedAt: string | undefined;
  let isAnimating = false;

  const isOnAir = (): boolean => host.screen === 'playing' || host.screen === 'replay';
  const focusNext = (): void =>
    stage.querySelector<HTMLElement>('[data-next]')?.focus({ preventScroll: true });

  const paint = (state: State, skip?: () => void): void => {
    isAnimating = skip !== undefined;
    render(battle(host, state, advice, skip), stage);
    // The control in use may just have been disabled, or the riddle may have come up.
    const used = document.activeElement;
    const isUsable = stage.contains(used) && used?.matches(USABLE);
    if (host.screen === 'playing' && !isUsable && !used?.closest('.toolbar')) focusNext();
  };

  /** The answer comes from a worker, by which time the game may have moved on. */
  const seekAdvice = async (state: State): Promise<void> => {
    const moment = momentOf(state);
    if (!state.campaign || moment === askedAt || !isOnAir()) return;
    askedAt = moment;
    advice = {};
    const answer = await adviceFor(structuredClone(state));
    if (state !== current || moment !== momentOf(state)) return;
    advice = answer;
    if (!isAnimating) paint(state);
    if (answer.damage !== undefined && !host.send({ type: 'gauge', damage: answer.damage }))
      askedAt = undefined;
  };

  const tell = (line: string): void => {
    const story = part(stage, '.story', HTMLElement);
    if (line) story.append(Object.assign(document.createElement('p'), { textContent: line }));
    if (story.children.length > STORY_LINES) story.firstElementChild?.remove();
  };

  const pass = ({ event, state }: Beat): void => tell(narrate(event, state, host.text));

  const beats: Beats = new Beats({
    pass,
    perform(beat) {
      pass(beat);
      if (!isOnAir()) return 0;
      const { pace } = host.options;
      const milliseconds = (BEAT_MS[beat.event.type] ?? 0) / pace;
      // A beat that takes no time would be painted over before it is seen.
      if (milliseconds > 0) paint(beat.state, beats.skip);
      playCue(synth, beat, pace);
      flourish(host, beat);
      return milliseconds;
    },
    rest() {
      if (!current) return;
      void seekAdvice(current);
      paint(current);
      if (isOnAir()) playTune(synth, current);
    },
  });

  return {
    focus() {
      focusNext();
      if (current) void seekAdvice(current);
    },
    show(state) {
      const isNew = state !== current;
      // A change of speed in mid-round takes effect at the next blow.
      if (!isNew && isAnimating && host.screen === 'playing') return;
      if (isNew) [advice, askedAt] = [{}, undefined];
      current = state;
      beats.skip();
      if (!isNew) return;
      for (const selector of ['.story', '.effects']) part(stage, selector, HTMLElement).replaceChildren();
      if (state.phase === 'fight') tell(host.text.bosses[state.fight.boss.id].arrival);
    },
    react: (event, state) => void incoming.push({ event, state: structuredClone(state) }),
    draw() {
      if (incoming.length > 0) beats.play(incoming);
      incoming = [];
    },
    async settled(state) {
      await beats.settled();
      if (isOver(state)) await delay(ENDING_MS);
    },
  };
}
