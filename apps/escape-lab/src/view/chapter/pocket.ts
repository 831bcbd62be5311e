import { animate, html, icon, ICONS, type TemplateResult } from '@arcade/shell';
import { pocketOf, type Chapter } from '@arcade/escape-lab-rules/chapter-state';
import { isProp, type Tool } from '@arcade/escape-lab-rules/content/sites';
import { effects } from '../../sounds';
import type { Context } from '../context';

const BULB = 'M9 18h6m-5 3h4M9 15q-3-2-3-6a6 6 0 0 1 12 0q0 4-3 6z';

export function toolSprite(tool: Tool): TemplateResult {
  return html`<svg class="sprite" viewBox="0 0 100 100" aria-hidden="true"><use href="#t-${tool}" /></svg>`;
}

/** On the thing in front of the player. The wrong tool costs nothing. */
export function useTool({ send, adopt, host }: Context, tool: Tool): void {
  if (send({ use: tool })) return;
  host.speaker.play(effects.rattle);
  adopt({ remark: ({ chapter }) => chapter.noUse(chapter.tools[tool]) });
  animate(host.stage.querySelector('.bench .sprite'), { rotate: ['0deg', '-3deg', '3deg', '0deg'] }, 240);
}

/** The pocket, and the buttons that open the journal and the hints. */
export function bar(context: Context, state: Chapter): TemplateResult {
  const { text, posture, adopt, host } = context;
  const { chapter, protocol } = text;
  const turn = (change: Context['posture']): void => {
    host.speaker.play(effects.grab);
    adopt(change);
  };
  const pick = (tool: Tool): void => {
    if (isProp(state.at)) useTool(context, tool);
    else if (state.at === 'room') turn({ held: posture.held === tool ? undefined : tool, isReading: false });
    else turn({ remark: ({ chapter }) => chapter.noUse(chapter.tools[tool]) });
  };
  return html`<div class="bar">
    <div
      class="pocket ${pocketOf(state).length === 0 ? 'empty' : ''}"
      role="group"
      aria-label=${chapter.pocket}
    >
      ${pocketOf(state).map(
        (tool) =>
          html`<button
            name=${tool}
            title=${chapter.tools[tool]}
            aria-label=${chapter.use(chapter.tools[tool])}
            aria-pressed=${posture.held === tool}
            @click=${() => pick(tool)}
          >
            ${toolSprite(tool)}
          </button>`,
      )}
    </div>
    <button
      class="button"
      name="journal"
      aria-pressed=${posture.isReading === true}
      @click=${() => turn({ isReading: !posture.isReading, isAsking: false })}
    >
      ${icon(ICONS.list)}${state.duo ? chapter.duo.readOut : protocol.journal}
    </button>
    <button
      class="button"
      name="hints"
      aria-expanded=${posture.isAsking === true}
      @click=${() => turn({ isAsking: !posture.isAsking })}
    >
      ${icon(BULB)}${protocol.hints}
    </button>
  </div>`;
}
