import { fromBase64url, toBase64url } from './base64url';
import { Refusal } from './refusal';

/**
 * JSON as text that survives links, mail and chat: `kind=length-data`, where the data is zlib in base64url.
 * The length tells a parcel that was cut short from one that has other words after it.
 */

export type ParcelKind = 'replay' | 'backup';

export interface Parcel {
  kind: ParcelKind;
  content: unknown;
}

/**
 * A backup may hold all that a browser lets a site store, which is 5 to 10 million characters. `text` and
 * `unpacked` are in bytes. `containers` counts lists and objects, each of which takes a hundred bytes once parsed.
 */
export const PARCEL_LIMITS = {
  replay: { text: 1_000_000, unpacked: 4_000_000, containers: 50_000 },
  backup: { text: 16_000_000, unpacked: 16_000_000, containers: 1_000_000 },
} as const;

/** A message may hold a link twice, as when a chat program shows it shortened and then whole. */
const MOST_TRIES = 4;

export async function wrapParcel(kind: ParcelKind, content: unknown): Promise<string> {
  const stream = new Blob([JSON.stringify(content)]).stream().pipeThrough(new CompressionStream('deflate'));
  const data = toBase64url(new Uint8Array(await new Response(stream).arrayBuffer()));
  // Chat programs take a final `-` or `_` for punctuation. What follows the stated length is ignored.
  return `${kind}=${data.length}-${data.replace(/[-_]$/, '$&x')}`;
}

/** Opens the first whole parcel in a text. If there is none, it throws why the first one was not whole. */
export async function openParcel(text: string): Promise<Parcel> {
  if (text.length > PARCEL_LIMITS[text.includes('backup=') ? 'backup' : 'replay'].text)
    throw new Refusal('tooLarge');
  // Address bars and mail services escape a link, and wrapping adds white space and quote marks.
  const unescaped = text.replace(/%([\da-f]{2})/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
  const joined = unescaped.replace(/[\s>\p{C}]/gu, '');
  const refusals: Refusal[] = [];
  for (const { 0: opening, 1: kind, 2: length, index } of joined.matchAll(/(replay|backup)=(\d+)-/g)) {
    try {
      return await parcelAt(kind as ParcelKind, Number(length), joined.slice(index + opening.length));
    } catch (error) {
      const refusal = error instanceof Refusal ? error : new Refusal('damaged');
      if (refusal.reason === 'tooLarge') throw refusal;
      if (refusals.push(refusal) === MOST_TRIES) break;
    }
  }
  throw refusals[0] ?? new Refusal(/(replay|backup)=/.test(joined) ? 'damaged' : 'notFound');
}

async function parcelAt(kind: ParcelKind, length: number, rest: string): Promise<Parcel> {
  const data = rest.slice(0, length);
  if (data.length > PARCEL_LIMITS[kind].text) throw new Refusal('tooLarge');
  if (data.length < length || /[^\w-]/.test(data)) throw new Refusal('cutShort');
  const json = await inflate(fromBase64url(data), PARCEL_LIMITS[kind].unpacked);
  if (containersIn(json) > PARCEL_LIMITS[kind].containers) throw new Refusal('tooLarge');
  return { kind, content: JSON.parse(json) };
}

function containersIn(json: string): number {
  let count = 0;
  for (let index = 0; index < json.length; index++) if (json[index] === '[' || json[index] === '{') count++;
  return count;
}

async function inflate(bytes: Uint8Array<ArrayBuffer>, mostBytes: number): Promise<string> {
  // Fed in slices, since a decompressor inflates all that it is given before its output can be counted.
  const SLICE = 4096;
  let offset = 0;
  const slices = new ReadableStream<BufferSource>({
    pull(controller) {
      if (offset >= bytes.length) controller.close();
      else controller.enqueue(bytes.subarray(offset, (offset += SLICE)));
    },
  });
  const reader = slices.pipeThrough(new DecompressionStream('deflate')).getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > mostBytes) {
      await reader.cancel();
      throw new Refusal('tooLarge');
    }
    chunks.push(next.value);
  }
  return new Blob(chunks).text();
}
