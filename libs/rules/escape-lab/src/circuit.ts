export const GATES = ['and', 'or', 'xor'] as const;
export type Gate = (typeof GATES)[number];

/** A wire from a switch, perhaps through a NOT, or a gate with its two feeds. */
export type Circuit = { input: number; not?: boolean } | { gate: Gate; feeds: [Circuit, Circuit] };

export const SWITCH_NAMES = 'ABCDEF';

export function isLive(circuit: Circuit, switches: readonly boolean[]): boolean {
  if ('input' in circuit) return switches[circuit.input] !== (circuit.not ?? false);
  const a = isLive(circuit.feeds[0], switches);
  const b = isLive(circuit.feeds[1], switches);
  if (circuit.gate === 'xor') return a !== b;
  return circuit.gate === 'and' ? a && b : a || b;
}

export function inputsOf(circuit: Circuit): number[] {
  return 'input' in circuit ? [circuit.input] : circuit.feeds.flatMap(inputsOf);
}
