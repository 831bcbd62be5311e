import { integer, listOf, listUpTo, textLike, type Schema } from '@arcade/sim';
import * as v from 'valibot';
import { toolSchema } from './commands';
import { KINDS } from './content/devices';
import { OUTER, type Layout } from './content/plan';
import { PATCHES, PROPS, SITES, TOOLS } from './content/sites';
import { BEARINGS, NOTCHES } from './content/wheel';
import type { Link } from './content/wings';
import { digit, few, keyOf, roomEntries } from './room-schema';
import { MOST_CLUES, MOST_ITEMS } from './tuning';

export const siteSchema = v.picklist(SITES);
export const propSchema = v.picklist(PROPS);

const small = integer(0, MOST_ITEMS - 1);
const smalls = listUpTo(small, MOST_ITEMS);
const frame = { width: integer(1, 5), height: integer(1, 4), solution: smalls };
const spot = v.tuple([small, small]);
const sums = few(v.object({ plus: few(digit), minus: few(digit) }));
const cards = listUpTo(
  v.object({
    station: v.picklist(KINDS),
    index: small,
    at: v.picklist([...PROPS, 'station', 'partner']),
    patch: v.optional(integer(0, PATCHES - 1)),
  }),
  KINDS.length * MOST_CLUES,
);
const glyphs = textLike(/^\d{1,5}$/);
const words = v.object({ callSign: glyphs, passwords: few(glyphs) });

/** Only the player's own saves hold these. A link or a backup gives a seed, from which the room is made again. */
export const layoutEntries: { [K in keyof Layout]: Schema<Layout[K]> } = {
  room: v.object({
    ...v.partial(
      v.object({
        ...roomEntries,
        pipes: v.object({ ...frame, tiles: smalls, inlet: small, outlets: smalls }),
        mirrors: v.object({ ...frame, cells: smalls, clues: few(v.object({ from: small, to: small })) }),
        scales: v.object({
          solution: smalls,
          glyphs: few(digit),
          clues: few(v.object({ left: smalls, right: smalls, isLevel: v.boolean() })),
        }),
        wheel: v.object({
          solution: smalls,
          rings: few(listOf(digit, NOTCHES)),
          clues: few(v.object({ kind: keyOf(BEARINGS), spot, from: v.optional(spot) })),
        }),
        wave: v.object({ solution: smalls, wiring: few(smalls), trace: smalls }),
      }),
    ).entries,
    core: v.object({ seals: few(v.object({ glyph: digit, digit })), clues: sums, solution: few(digit) }),
  }),
  plan: v.object({
    site: siteSchema,
    stations: few(v.picklist(OUTER)),
    cards,
    tools: listUpTo(v.object({ tool: toolSchema, at: propSchema }), TOOLS.length),
  }),
};

export const linkSchema: Schema<Link> = v.object({ cards, sums, ours: words, theirs: words });
