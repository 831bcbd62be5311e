import { html, nothing, svg, type TemplateResult } from '@arcade/shell';
import { item } from '@arcade/sim';
import { range } from '@arcade/escape-lab-rules/content/compose';
import { fitted } from '@arcade/escape-lab-rules/content/devices';
import { STOPS, traceOf } from '@arcade/escape-lab-rules/content/wave';
import { entry, type Visit } from '@arcade/escape-lab-rules/visit';
import type { Text } from '../../text/en';
import { capital, letter, traceWords } from '../../text/sentences';
import type { Context } from '../context';
import { dialsOf } from './dial';

const WIDTH = 240;
const HEIGHT = 112;

/** One peak of each shape, from floor to floor. */
const PEAKS: ((width: number, rise: number) => string)[] = [
  (w, h) => `c${w / 4} 0 ${w / 4} ${h} ${w / 2} ${h}s${w / 4} ${-h} ${w / 2} ${-h}`,
  (w, h) => `h${w / 4}v${h}h${w / 2}v${-h}h${w / 4}`,
  (w, h) => `l${w / 2} ${h}l${w / 2} ${-h}`,
  (w, h) => `l${w * 0.9} ${h}v${-h}h${w * 0.1}`,
];

function curve([shape = 0, peaks = 0, height = 0, floor = 0]: number[], pitch: number): string {
  return `M0 ${-floor * pitch}${item(PEAKS, shape)(WIDTH / (peaks + 1), -(height + 1) * pitch).repeat(peaks + 1)}`;
}

/** A screen with numbered lines, so that a trace can be put into words. */
export function scope(text: Text, model: number[] | undefined, own?: number[]): TemplateResult {
  const top = (own ?? model ?? []).length > 3 ? 2 * STOPS - 1 : STOPS;
  const pitch = HEIGHT / top;
  const words = [
    ...(model ? [`${text.chapter.cards.wave}, ${traceWords(text, model)}.`] : []),
    ...(own ? [`${text.chapter.yourTrace}, ${traceWords(text, own)}.`] : []),
  ];
  return html`<svg
    class="scope"
    viewBox="-24 ${-HEIGHT - 12} ${WIDTH + 34} ${HEIGHT + 24}"
    role="img"
    aria-label=${words.join(' ')}
  >
    ${range(top + 1).map((line) => svg`<path d="M0 ${-line * pitch}h${WIDTH}" /><text x="-13" y=${-line * pitch}>${line}</text>`)}
    ${model ? svg`<path class="model" d=${curve(model, pitch)} />` : nothing}
    ${own ? svg`<path class="trace" d=${curve(own, pitch)} />` : nothing}
  </svg>`;
}

export function oscilloscope(context: Context, state: Visit, knowsModel: boolean): TemplateResult {
  const { text } = context;
  const { wiring, trace } = fitted(state.room, 'wave');
  const own = traceOf(wiring, entry(state, 'wave'));
  const knobs = dialsOf(context, state, 'wave').map(({ value, step, hinted }, knob) => {
    const traits = text.chapter.traits.filter((_, trait) => wiring[trait]?.includes(knob));
    return html`<button
      class=${hinted}
      data-dial=${knob}
      aria-label="${capital(text.protocol.facts.wave(letter(knob), value + 1))}, ${traits.join(', ')}"
      @click=${step}
    >
      <svg viewBox="-26 -26 52 52" aria-hidden="true">
        <g data-turns=${knob} data-step="90" style="rotate:${value * 90}deg">
          <circle r="22" />
          <circle class="grip" r="22" />
          <path d="M0-12v-10" />
        </g>
        <text>${letter(knob)}${value + 1}</text>
      </svg>
      <small>${traits.join(', ')}</small>
    </button>`;
  });
  return html`${scope(text, knowsModel ? trace : undefined, own)}
    <div class="knobs">${knobs}</div>
    <p class="unseen" role="status">${traceWords(text, own)}</p>`;
}
