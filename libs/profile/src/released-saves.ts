import { listFormat, plainFormat } from '@arcade/scores';
import { saveSchema, type Rulebook, type RulebookTypes, type Save } from '@arcade/sim';
import type { Shelf } from './shelf';

const MOST_SHELVED = 100;

/**
 * Released games kept each mode's latest save whole under `save:<mode>`, and earlier ones under `shelved:<mode>`.
 * This gives each to `keep`, with its place in that order, and removes the keys once all are safe on the disk.
 */
export function moveReleasedSaves<G extends RulebookTypes>(
  shelf: Shelf,
  { rules, modes }: Rulebook<G>,
  keep: (save: Save<G>, place: number) => boolean,
): void {
  for (const { id } of modes) {
    const [latestName, shelvedName] = [`save:${id}`, `shelved:${id}`];
    if (!shelf.has(latestName) && !shelf.has(shelvedName)) continue;
    const schema = saveSchema(rules);
    const latest = shelf.read(latestName, plainFormat(schema));
    const shelved =
      shelf.read(
        shelvedName,
        listFormat(schema, MOST_SHELVED, (_earlier, later) => later),
      ) ?? [];
    const areSafe = [...(latest ? [latest] : []), ...shelved].map(keep).every(Boolean);
    if (areSafe) for (const name of [latestName, shelvedName]) shelf.remove(name);
  }
}
