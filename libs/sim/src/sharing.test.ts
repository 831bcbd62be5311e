import { deflateSync, inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as v from 'valibot';
import {
  checkPacked,
  openParcel,
  packRecording,
  Playback,
  replay,
  unpackRecording,
  wrapParcel,
} from './index';

const SEEDED = { seed: 7, numRuns: 150 };
const counter = {
  id: 'counter',
  version: 2,
  schemas: { setup: v.null(), command: v.number() },
  time: { ticksPerSecond: 60, tick: (state) => state.ticks++ },
  start: () => ({ ticks: 0, sum: 0 }),
  apply: (state, amount) => amount > 0 && (state.sum += amount) > 0,
  outcome: () => undefined,
};
const recording = {
  game: 'counter',
  version: 2,
  seed: 1,
  setup: null,
  ticks: 5000,
  moves: [
    [0, 1],
    [1300, 10],
    [1300, 1],
    [5000, 100],
  ],
};
const reasonFor = (promise) =>
  promise.then(
    () => 'accepted',
    (error) => error.reason,
  );
const parcelOf = (bytes) => {
  const data = deflateSync(bytes).toString('base64url');
  return `replay=${data.length}-${data}`;
};
const parcel = await wrapParcel('replay', packRecording(recording));

describe('parcels', () => {
  test('are zlib in base64url, as Node reads and writes them', async () => {
    const [, data] = /^replay=\d+-(.*)$/.exec(parcel);
    expect(JSON.parse(inflateSync(Buffer.from(data, 'base64url')).toString()).gaps).toEqual([
      0, 1300, 0, 3700,
    ]);
    expect(await openParcel(parcelOf('["é"]'))).toEqual({ kind: 'replay', content: ['é'] });
  });

  test.each([
    ['a byte-order mark and CRLF', `\ufeff${parcel}\r\n`],
    ['a link among other words', `Beat this: <https://example.org/a/#${parcel}>, if you can!`],
    ['a mail service that escapes it', encodeURIComponent(`https://example.org/#${parcel}`)],
    ['words right after it', `${parcel} good luck`],
    ['quoted, wrapped mail', parcel.replace(/.{5}/g, '$&\r\n> ')],
    ['wrapping, through an address bar', `#${parcel.replace(/.{40}/g, '$&%20')}`],
  ])('survive %s', async (_name, text) => {
    const { content } = await openParcel(text);
    expect(unpackRecording(counter, checkPacked(counter, content))).toEqual(recording);
  });

  test('cut short anywhere in their data say so', async () => {
    const lengths = fc.integer({ min: parcel.indexOf('-') + 1, max: parcel.length - 1 });
    await fc.assert(
      fc.asyncProperty(lengths, async (length) => {
        expect(await reasonFor(openParcel(parcel.slice(0, length)))).toBe('cutShort');
      }),
      SEEDED,
    );
  });

  test('with a flipped character are refused, or still hold the same data', async () => {
    const { content } = await openParcel(parcel);
    await fc.assert(
      fc.asyncProperty(fc.nat(parcel.length - 1), fc.constantFrom(...'Aa0_-z9'), async (at, char) => {
        const opened = await openParcel(parcel.slice(0, at) + char + parcel.slice(at + 1)).catch(
          (error) => error,
        );
        if (opened.kind) expect(opened.content).toEqual(content);
        else expect(['notFound', 'cutShort', 'damaged']).toContain(opened.reason);
      }),
      SEEDED,
    );
  });

  test('past a size limit are refused', async () => {
    expect(await reasonFor(openParcel(parcelOf(Buffer.alloc(100_000_000, 32))))).toBe('tooLarge');
    expect(await reasonFor(openParcel(parcel + ' '.repeat(1_000_000)))).toBe('tooLarge');
  });
});

describe('recordings', () => {
  const play = async (change) =>
    replay(
      counter,
      unpackRecording(counter, checkPacked(counter, { ...packRecording(recording), ...change })),
    );

  test.each([
    [{ game: 'chess' }, 'otherGame'],
    [{ version: 3 }, 'newer'],
    [{ ticks: 6 * 3600 * 60 + 1 }, 'tooLong'],
    [{ picks: Array(600_000).fill(0) }, 'tooLong'],
    [{ picks: Array(2000).fill(0), gaps: Array(2000).fill(0) }, 'damaged'],
    [{ ticks: 10 }, 'damaged'],
    [{ gaps: [0, -1, 0, 0] }, 'damaged'],
    [{ picks: [0, 1, 0, 3] }, 'damaged'],
    [{ commands: [1, 'ten', 100] }, 'damaged'],
    [{ commands: [1, -10, 100] }, 'damaged'],
  ])('case %# is refused', async (change, reason) => {
    expect(await reasonFor(play(change))).toBe(reason);
  });

  test('with any value in any field play or are refused, and never crash', async () => {
    const fields = fc.constantFrom(...Object.keys(packRecording(recording)));
    await fc.assert(
      fc.asyncProperty(fields, fc.jsonValue(), async (field, value) => {
        expect(await reasonFor(play({ [field]: value }))).toBeTypeOf('string');
      }),
      SEEDED,
    );
  });

  test('can be sought back and forth', () => {
    const playback = new Playback(counter, recording);
    const sumAt = (step) => (playback.seek(step), playback.state.sum);
    expect([5001, 1300, 1301, 0, 4000, 1].map(sumAt)).toEqual([112, 1, 12, 0, 12, 1]);
  });
});
