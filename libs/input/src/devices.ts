/** A part of the play area, in shares of its width and height. */
export interface Region {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** What one seat is played with. A kind of device that is left out does not reach the seat. */
export interface Devices {
  keys?: 'left' | 'right' | 'all';
  /** By the browser's index for each pad. */
  pads?: readonly number[] | 'all';
  region?: Region;
}

export const ALL_DEVICES: Devices = {
  keys: 'all',
  pads: 'all',
  region: { left: 0, top: 0, right: 1, bottom: 1 },
};

/** Where a press comes from. A finger's place is in shares of the play area. */
export type Source = { code: string } | { pad: number } | { x: number; y: number };

/** By place and not by letter, so that the halves are the same on every layout. The space bar is the left hand's. */
const LEFT_HALF =
  /^(Key[QWERTASDFGZXCVB]|Digit[1-5]|Backquote|Tab|CapsLock|IntlBackslash|Space|(Shift|Control|Alt)Left)$/;

export function owns({ keys, pads, region }: Devices, source: Source): boolean {
  if ('code' in source) return keys === 'all' || keys === (LEFT_HALF.test(source.code) ? 'left' : 'right');
  if ('pad' in source) return pads === 'all' || pads?.includes(source.pad) === true;
  const { x, y } = source;
  return (
    region !== undefined && x >= region.left && x <= region.right && y >= region.top && y <= region.bottom
  );
}
