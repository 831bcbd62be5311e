import { listFormat, type Format } from '@arcade/scores';
import { highestBy, integer, runIdSchema, unionBy } from '@arcade/sim';
import * as v from 'valibot';
import type { Shelf } from './shelf';

/** About 100 kB. Something older than all of these is forgotten. */
const MOST_KEPT = 2000;

const lineSchema = v.tuple([runIdSchema, integer(), v.nullable(integer())]);

/** What happened, when it first did, and the ranked score if there was one. */
export type LogLine = v.InferOutput<typeof lineSchema>;

const earliestOfEach = unionBy<LogLine>(
  ([id]) => id,
  highestBy(([, time]) => [-time]),
);

export const logFormat: Format<LogLine[]> = listFormat(lineSchema, MOST_KEPT, (a, b) =>
  earliestOfEach(a, b)
    .sort((x, y) => x[1] - y[1])
    .slice(-MOST_KEPT),
);

/** Things that count only once, such as a run's finish. */
export class Log {
  private readonly shelf: Shelf;
  private readonly name: string;

  constructor(shelf: Shelf, name: string) {
    this.shelf = shelf;
    this.name = name;
  }

  lines(): LogLine[] {
    return this.shelf.read(this.name, logFormat) ?? [];
  }

  find(id: string): LogLine | undefined {
    return this.lines().findLast(([other]) => other === id);
  }

  add(lines: LogLine[]): void {
    if (lines.length > 0) this.shelf.merge(this.name, logFormat, lines);
  }
}
