import {
  choice,
  figures,
  html,
  icon,
  ICONS,
  nothing,
  toggle,
  trail,
  type Host,
  type Panels,
} from '@arcade/shell';
import { formatClock, item, stepsOpen } from '@arcade/sim';
import { wingSeconds } from '@arcade/escape-lab-rules/chapter';
import { nextMeeting } from '@arcade/escape-lab-rules/codes';
import { SITES } from '@arcade/escape-lab-rules/content/sites';
import { isChapter, overtimeOf } from '@arcade/escape-lab-rules/rules';
import { formatTicks, levelNumeral } from '@arcade/escape-lab-rules/times';
import { levelSchema } from '@arcade/escape-lab-rules/visit';
import { enterWing } from '../invitation';
import type { EscapeLab } from '../types';
import { ownExitCode } from './chapter/duo';

function roomChoices(host: Host<EscapeLab>): unknown {
  const { text, options, setOptions } = host;
  const levels = levelSchema.options.map(
    (level) => [level, `${levelNumeral(level)} ${text.protocol.levels[level - 1] ?? ''}`] as const,
  );
  const steps = SITES.map((site) => ({ award: site, name: text.chapter.sites[site].name }));
  return html`${trail(host, text.chapter.site, steps, SITES.indexOf(options.site), (step) => setOptions({ site: item(SITES, step) }))}
    <div class="modes">
      ${choice(text.protocol.level, levels, options.level, (level) => setOptions({ level }))}
    </div>`;
}

export const panels: Panels<EscapeLab> = {
  title(host) {
    const { text, mode, options, setOptions } = host;
    return html`${mode === 'classic' ? nothing : roomChoices(host)}
    ${mode === 'duo' ? nothing : toggle(text.untimed, !options.timed, (untimed) => setOptions({ timed: !untimed }))}`;
  },

  heading: ({ text }, { state }) => (state.mode === 'duo' ? text.chapter.duo.won : undefined),

  verdict({ text }, state) {
    if (isChapter(state)) {
      const { sites, duo, sealed } = text.chapter;
      // It stands above the buttons, since a partner who has not heard it cannot finish.
      if (state.duo) return duo.stillNeeded(ownExitCode(state, state.duo));
      return state.escaped ? sites[state.plan.site].ending : sealed;
    }
    if (!state.escaped) return text.sealed;
    return state.mode === 'protocol' ? text.protocol.ending : text.classic.victory;
  },

  onward(host, { state, recording: { seed, setup } }) {
    const { text, awards, restart, setOptions, begin } = host;
    const overtime = overtimeOf(state);
    if (overtime) return { label: text.protocol.playOn, go: () => restart(overtime) };
    if (setup.mode === 'duo')
      return {
        label: text.chapter.duo.nextRoom,
        go: () => enterWing(host, nextMeeting({ ...setup, seed }), setup.wing),
      };
    if (setup.mode === 'classic') return undefined;
    const next = SITES.indexOf(setup.site ?? 'lab') + 1;
    // A daily or a challenge may be further on than the player has got.
    const site = next < SITES.length ? SITES[Math.min(next, stepsOpen(awards, SITES) - 1)] : undefined;
    const go = (): void => {
      setOptions({ site });
      begin({ mode: 'protocol' });
    };
    return site && { label: text.chapter.sites[site].onward, go };
  },

  result({ text, language }, { state }) {
    const { protocol, chapter } = text;
    const time = [text.timeTaken, formatTicks(state.timer.elapsed, language)] as const;
    if (state.mode === 'classic')
      return figures([time, [text.classic.solved, `${state.escaped ? 3 : state.puzzle - 1}/3`]]);
    const slips = [
      [protocol.hints, state.hints.length],
      [protocol.mistakes, state.mistakes],
    ] as const;
    if (!isChapter(state) || !state.duo) return figures([time, ...slips]);
    const { duo } = state;
    const wings = chapter.duo.wings.map(
      (name, wing) =>
        [name, formatClock(wing === duo.wing ? wingSeconds(state) : (duo.theirSeconds ?? 0))] as const,
    );
    return html`<p class="soft">${chapter.sites[state.plan.site].ending}</p>
      ${figures([...wings, ...slips])}`;
  },

  // A new run replaces the old one whole, timer included. A stray tap must not do that to a long one.
  tools: ({ text, screen, mode, device, restart: resetGame }) =>
    html`<button
      id="reset"
      class="tool"
      ?hidden=${screen === 'title' || (screen === 'playing' && (mode === 'duo' || (mode === 'protocol' && device === 'touch')))}
      aria-label=${text.reset}
      title="F2"
      @click=${() => resetGame()}
    >
      ${icon(ICONS.restart)}<span>${text.reset}</span>
    </button>`,
};
