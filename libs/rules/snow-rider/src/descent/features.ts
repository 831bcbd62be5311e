/**
 * What lasts for a length of a course. `amount` is a `grade`'s extra descent in metres, the side towards which
 * a `turn` bends or a `wind` blows, and the `x` of a `rail` or a `bridge`.
 */
export interface Feature {
  kind: 'grade' | 'turn' | 'wind' | 'rail' | 'bridge' | 'cave' | 'avalanche';
  from: number;
  to: number;
  amount: number;
}

export function featureAt(
  features: readonly Feature[],
  kind: Feature['kind'],
  z: number,
): Feature | undefined {
  return features.find((feature) => feature.from <= z && z < feature.to && feature.kind === kind);
}

/** A feature's amount, eased from nothing at its ends to the whole at its middle. */
export function strengthAt(features: readonly Feature[], kind: Feature['kind'], z: number): number {
  const feature = featureAt(features, kind, z);
  if (!feature) return 0;
  const share = (z - feature.from) / (feature.to - feature.from);
  return 4 * share * (1 - share) * feature.amount;
}

/** Metres of extra descent for each metre ridden. Below zero, the slope rises. */
export function gradeAt(features: readonly Feature[], z: number): number {
  const feature = featureAt(features, 'grade', z);
  // The easing's mean is two thirds.
  return feature ? (1.5 * strengthAt(features, 'grade', z)) / (feature.to - feature.from) : 0;
}
