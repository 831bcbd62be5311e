import { Refusal } from './refusal';

/**
 * JSON as text that survives links, mail and chat: `kind=length-data`, where the data is zlib in base64url.
 * The length tells a parcel that was cut short from one that has other words after it.
 */

export const MAX_PARCEL_BYTES = 1_000_000;
const MAX_UNPACKED_BYTES = 16_000_000;

export type ParcelKind = 'replay' | 'backup';

export async function wrapParcel(kind: ParcelKind, content: unknown): Promise<string> {
  const stream = new Blob([JSON.stringify(content)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const data = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${kind}=${data.length}-${data}`;
}

export async function openParcel(text: string): Promise<{ kind: ParcelKind; content: unknown }> {
  if (text.length > MAX_PARCEL_BYTES) throw new Refusal('tooLarge');
  // Address bars and mail services escape a link, and wrapping adds white space and quote marks.
  const unescaped = text.replace(/%([\da-f]{2})/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
  const joined = unescaped.replace(/[\s>\p{C}]/gu, '');
  const [, kind, length, data] = /(replay|backup)=(?:(\d+)-([\w-]*))?/.exec(joined) ?? [];
  if (kind === undefined) throw new Refusal('notFound');
  if (data === undefined) throw new Refusal('damaged');
  if (data.length < Number(length)) throw new Refusal('cutShort');
  try {
    return { kind: kind as ParcelKind, content: await unpack(data.slice(0, Number(length))) };
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('damaged');
  }
}

async function unpack(data: string): Promise<unknown> {
  const bytes = Uint8Array.from(atob(data.replaceAll('-', '+').replaceAll('_', '/')), (char) =>
    char.charCodeAt(0),
  );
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
    if (size > MAX_UNPACKED_BYTES) {
      await reader.cancel();
      throw new Refusal('tooLarge');
    }
    chunks.push(next.value);
  }
  return JSON.parse(await new Blob(chunks).text());
}
