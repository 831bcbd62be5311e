import type { FingerRole } from '@arcade/input';
import { html, svg, type TemplateResult } from '@arcade/shell';
import { item } from '@arcade/sim';
import { fitted } from '@arcade/escape-lab-rules/content/devices';
import { NOTCHES } from '@arcade/escape-lab-rules/content/wheel';
import { entry, type Visit } from '@arcade/escape-lab-rules/visit';
import { capital } from '../../text/sentences';
import type { Context } from '../context';
import { glyphAt } from '../glyphs';
import { dialsOf } from './dial';

const NOTCH_DEGREES = 360 / NOTCHES;
const RIM = 112;
const HUB = 16;

export function cipherWheel(context: Context, state: Visit): TemplateResult {
  const { chapter } = context.text;
  const { rings } = fitted(state.room, 'wheel');
  const dials = dialsOf(context, state, 'wheel');
  const band = (RIM - HUB) / rings.length;

  // Glyphs stay upright, since a heart on its head would pass for a drop.
  const drawn = dials.map(({ value }, ring) => {
    const radius = RIM - band * ring;
    const middle = radius - band / 2;
    return svg`<g data-ring=${ring} data-turns=${ring} data-step=${NOTCH_DEGREES} style="rotate:${value * NOTCH_DEGREES}deg">
      <circle r=${radius} />
      ${item(rings, ring).map(
        (glyph, place) => svg`<g transform="rotate(${place * NOTCH_DEGREES})">
          <g transform="rotate(${-(place + value) * NOTCH_DEGREES} 0 ${-middle})">${glyphAt(glyph, 0, -middle, band / 30)}</g>
          <path d="M0 ${-radius}v${band}" transform="rotate(${NOTCH_DEGREES / 2})" />
        </g>`,
      )}
    </g>`;
  });

  const handles = dials.map(({ value, step, hinted }, ring) => {
    const glyphs = item(rings, ring);
    const names = glyphs.map((_, notch) => chapter.glyphs[item(glyphs, (notch + NOTCHES - value) % NOTCHES)]);
    return html`<button
      class="key ${hinted}"
      data-dial=${ring}
      aria-label="${capital(chapter.ring(ring + 1))}, ${chapter.fromTop}, ${names.join(', ')}"
      @click=${step}
    >
      <svg viewBox="-12 -12 24 24" aria-hidden="true"><path d="M7-7A10 10 0 1 0 10 0M8-12v6H2" /></svg
      >${ring + 1}
    </button>`;
  });

  return html`<div class="wheel">
    <svg viewBox="-116 -126 232 242" aria-hidden="true">
      ${drawn}
      <circle class="hub" r=${HUB} />
      <path class="pointer" d="M-10-125h20L0-109z" />
    </svg>
    <div>${handles}</div>
  </div>`;
}

/** A ring follows the finger round, a notch at a time. A tap turns it by one. */
export function ringRole(landing: PointerEvent, state: Visit, send: Context['send']): FingerRole | undefined {
  const ring = (landing.target as Element).closest<SVGElement>('[data-ring]');
  const hub = ring?.parentElement?.querySelector('.hub')?.getBoundingClientRect();
  if (!ring || !hub) return undefined;
  const dial = Number(ring.dataset.ring);
  const start = item(entry(state, 'wheel'), dial);
  const notchesAt = ({ clientX, clientY }: PointerEvent): number =>
    (Math.atan2(clientY - hub.y - hub.height / 2, clientX - hub.x - hub.width / 2) / (2 * Math.PI)) * NOTCHES;
  const turnBy = (notches: number): boolean =>
    send({ dial, value: (start + notches + 2 * NOTCHES) % NOTCHES });
  let hasTurned = false;
  return {
    move(event) {
      const notches = Math.round(notchesAt(event) - notchesAt(landing));
      if ((hasTurned ||= notches % NOTCHES !== 0)) turnBy(notches);
    },
    lift(_event, cancelled) {
      if (!hasTurned && !cancelled) turnBy(1);
    },
  };
}
