/** What one seat is played with. */
export interface Devices {
  /** Its place among the people who share this device, from 0. */
  place: number;
  people: number;
}

export const ALL_DEVICES: Devices = { place: 0, people: 1 };

/**
 * Where a press comes from. Pads are numbered in the order in which they were first used. A finger's `area` is
 * the place of the person on whose part of the screen it landed.
 */
export type Source = { code: string } | { pad: number } | { area: number };

/** By place and not by letter, so that the halves are the same on every layout. The space bar is the left hand's. */
const LEFT_HALF =
  /^(Key[QWERTASDFGZXCVB]|Digit[1-5]|Backquote|Tab|CapsLock|IntlBackslash|Space|(Shift|Control|Alt)Left)$/i;

/** The first two people have a half of the keyboard each, and pads are dealt out in turn. */
export function owns({ place, people }: Devices, source: Source): boolean {
  if ('code' in source) return people === 1 || place === (LEFT_HALF.test(source.code) ? 0 : 1);
  return place === ('pad' in source ? source.pad : source.area) % people;
}

/** Whether a key that `keyName` names is within a seat's reach, on the usual layouts. */
export function reaches(devices: Devices, key: string): boolean {
  const codes = [`Key${key}`, `Digit${key}`, key, `${key}Left`, key.slice(2)];
  const code = codes.find((each) => LEFT_HALF.test(each)) ?? key;
  return key === 'shift' || owns(devices, { code });
}
