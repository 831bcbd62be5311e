import { html, svg, type TemplateResult } from '@arcade/shell';
import { isLive, SWITCH_NAMES, type Circuit, type Gate } from '@arcade/escape-lab-rules/circuit';
import type { Text } from '../text/en';

const RAIL_PITCH = 17;
const COLUMNS = { not: 112, inner: 168, outer: 240, lamp: 314 };
const GATE_WIDTH = 48;
/** Sparks are a dotted line over the live wires, drawn this many times, each a little further on. */
const SPARK_PHASES = [0, 1, 2, 3];
const GATE_SHAPES: Record<Gate, string> = {
  and: 'M0-17h31a17 17 0 0 1 0 34H0z',
  or: 'M-3-17h20q22 0 31 17q-9 17-31 17H-3q10-17 0-34z',
  xor: 'M-3-17h20q22 0 31 17q-9 17-31 17H-3q10-17 0-34zm-5 0q10 17 0 34q10-17 0-34',
};

interface Point {
  x: number;
  y: number;
}

export function formula(text: Text, circuit: Circuit, isNested = false): string {
  if ('input' in circuit)
    return (circuit.not ? `${text.gates.not} ` : '') + SWITCH_NAMES.charAt(circuit.input);
  const [first, second] = circuit.feeds;
  // A NOT that opens a formula would seem to govern all of it.
  const opening = 'input' in first && first.not ? `(${formula(text, first)})` : formula(text, first, true);
  const joined = `${opening} ${text.gates[circuit.gate]} ${formula(text, second, true)}`;
  return isNested ? `(${joined})` : joined;
}

/**
 * One rail for each switch, and one lamp for each circuit. Every feed has a row of its own, so no two wires
 * overlap. With `showsCurrent` off, current stops at the first gate.
 */
export function circuitDiagram(
  text: Text,
  circuits: readonly Circuit[],
  switches: readonly boolean[],
  lamps: readonly boolean[],
  showsCurrent: boolean,
): TemplateResult {
  const pitch = circuits.length > 1 ? 19 : 32;
  const wires: TemplateResult[] = [];
  const parts: TemplateResult[] = [];
  let liveWires = '';
  let bottom = 2;

  const carries = (circuit: Circuit): boolean =>
    (showsCurrent || ('input' in circuit && !circuit.not)) && isLive(circuit, switches);
  const glow = (circuit: Circuit): string => (carries(circuit) ? 'live' : '');
  const railX = (input: number): number => 10 + input * RAIL_PITCH;

  const wire = (circuit: Circuit, from: Point, to: Point): void => {
    const path = `M${from.x} ${from.y}H${to.x - 14}V${to.y}H${to.x + 4}`;
    wires.push(svg`<path class=${glow(circuit)} d=${path} />`);
    if (showsCurrent && carries(circuit)) liveWires += path;
  };

  /** Draws a part with all that feeds it, and gives its output. */
  const place = (circuit: Circuit, x: number): Point => {
    if ('input' in circuit) {
      const source = { input: circuit.input };
      const tap = { x: railX(circuit.input), y: (bottom += pitch) - pitch / 2 };
      parts.push(
        svg`<g class=${glow(source)} transform="translate(${tap.x} ${tap.y})"><circle r="8.5" /><text>${SWITCH_NAMES[circuit.input]}</text></g>`,
      );
      if (!circuit.not) return tap;
      wire(source, tap, { x: COLUMNS.not, y: tap.y });
      parts.push(
        svg`<g class=${glow(circuit)} transform="translate(${COLUMNS.not} ${tap.y})"><path d="M0-8h27l7 8a3 3 0 1 1 0 .1l-7 8H0z" /><text x="15" font-size="10">${text.gates.not}</text></g>`,
      );
      return { x: COLUMNS.not + 38, y: tap.y };
    }
    const [upper, lower] = circuit.feeds;
    const [a, b] = [place(upper, COLUMNS.inner), place(lower, COLUMNS.inner)];
    const y = (a.y + b.y) / 2;
    wire(upper, a, { x, y: y - 9.5 });
    wire(lower, b, { x, y: y + 9.5 });
    parts.push(
      svg`<g class=${glow(circuit)} transform="translate(${x} ${y})"><path d=${GATE_SHAPES[circuit.gate]} /><text x="22">${text.gates[circuit.gate]}</text></g>`,
    );
    return { x: x + GATE_WIDTH, y };
  };

  circuits.forEach((circuit, index) => {
    const output = place(circuit, COLUMNS.outer);
    wire(circuit, output, { x: COLUMNS.lamp, y: output.y });
    parts.push(svg`<g class="lamp ${lamps[index] ? 'lit' : ''}" transform="translate(${COLUMNS.lamp} ${output.y})">
      <circle r="12" /><path d="M0-15v-4M0 15v4M11-11l3-3M11 11l3 3M-11-11l-3-3M-11 11l-3 3" /><text>${circuits.length > 1 ? index + 1 : ''}</text>
    </g>`);
    bottom += 5;
  });

  const label = circuits.map(
    (circuit, index) => `${index + 1}. ${formula(text, circuit)}, ${text.lamp(lamps[index] === true)}.`,
  );
  const rails = switches.map(
    (_, input) => svg`<path class="rail ${glow({ input })}" d="M${railX(input)} 0V${bottom}" />`,
  );
  // Each phase is a whole <svg>, whose opacity the compositor animates alone.
  const layer = (content: unknown, phase?: number): TemplateResult =>
    html`<svg
      class=${phase === undefined ? '' : 'sparks'}
      style="--phase:${phase}"
      viewBox="-6 -6 344 ${bottom + 10}"
    >
      ${content}
    </svg>`;
  return html`<div
    class="circuit"
    style="aspect-ratio:344/${bottom + 10}"
    role="img"
    aria-label=${label.join(' ')}
  >
    ${layer([rails, wires])}${liveWires && SPARK_PHASES.map((phase) => layer(svg`<path d=${liveWires} />`, phase))}${layer(parts)}
  </div>`;
}
