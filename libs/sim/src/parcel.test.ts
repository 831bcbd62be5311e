import { deflateSync, inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openParcel, Refusal, wrapParcel } from './index';

const SEEDED = { seed: 7, numRuns: 150 };
const CONTENT = { game: 'toy', commands: [1, 10, 100], picks: [0, 1, 0, 2], gaps: [0, 1300, 0, 3700] };

const reasonFor = (promise) =>
  promise.then(
    () => 'accepted',
    (error) => error.reason,
  );
const parcelOf = (bytes) => {
  const data = deflateSync(bytes).toString('base64url');
  return `replay=${data.length}-${data}`;
};
const parcel = await wrapParcel('replay', CONTENT);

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
    ['a label with an equals sign', `my replay = https://example.org/#${parcel}`],
    ['a label, with no address', `my replay = ${parcel}`],
    ['a shortened copy before it', `example.org/#${parcel.slice(0, 20)}… https://example.org/#${parcel}`],
    ['a shortened copy with nothing between', `${parcel.slice(0, 20)} ${parcel}`],
    ['words right after it', `${parcel} good luck`],
    ['quoted, wrapped mail', parcel.replace(/.{5}/g, '$&\r\n> ')],
    ['wrapping, through an address bar', `#${parcel.replace(/.{40}/g, '$&%20')}`],
  ])('survive %s', async (_name, text) => {
    expect((await openParcel(text)).content).toEqual(CONTENT);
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
    expect(await reasonFor(openParcel(parcelOf(Buffer.alloc(20_000_000, 32))))).toBe('tooLarge');
    expect(await reasonFor(openParcel(parcelOf('['.repeat(1_000_000) + ']'.repeat(1_000_000))))).toBe(
      'tooLarge',
    );
    expect(await reasonFor(openParcel(parcel + ' '.repeat(1_000_000)))).toBe('tooLarge');
  });

  test('never end in a character that chat programs trim, and still open', async () => {
    const contents = fc.sample(fc.string(), { seed: 7, numRuns: 400 });
    const parcels = await Promise.all(contents.map((content) => wrapParcel('replay', content)));
    const padded = parcels.filter(
      (text) => /^replay=(\d+)-/.exec(text)[1] < text.length - text.indexOf('-') - 1,
    );
    expect(parcels.filter((text) => /[-_]$/.test(text))).toEqual([]);
    expect(padded).not.toEqual([]);
    for (const text of padded) expect((await openParcel(text)).content).toBe(contents[parcels.indexOf(text)]);
  });

  test('among any scraps open as they were written, or are refused with a reason', async () => {
    const cuts = fc.tuple(fc.nat(parcel.length), fc.nat(parcel.length)).map((ends) => parcel.slice(...ends));
    const words = fc.constantFrom(
      'replay=',
      'backup=',
      'replay=0-',
      'backup=3-',
      '9'.repeat(400),
      '-',
      '%',
      '%3D',
    );
    const scraps = fc.array(fc.oneof(cuts, words, fc.string({ unit: 'binary' }), fc.constant(parcel)));
    await fc.assert(
      fc.asyncProperty(scraps, async (texts) => {
        const opened = await openParcel(texts.join('')).catch((error) => error);
        if (opened.kind) expect(opened.content).toEqual(CONTENT);
        else expect(opened).toBeInstanceOf(Refusal);
      }),
      SEEDED,
    );
  });

  test('that hold no JSON are damaged', async () => {
    expect(await reasonFor(openParcel(parcelOf('{"game":')))).toBe('damaged');
  });
});
