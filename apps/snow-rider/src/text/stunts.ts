import type { Trick } from '@arcade/snow-rider-rules/descent/descent';

/** Such as `Double flip + 720°`. With no tricks it was a grind. */
export function nameStunt(tricks: readonly Trick[], grind: string, flipNames: readonly string[]): string {
  const flips = tricks.filter((trick) => trick === 'flip').length;
  const spins = tricks.length - flips;
  return [flipNames[flips - 1], spins > 0 && `${spins * 360}°`].filter(Boolean).join(' + ') || grind;
}
