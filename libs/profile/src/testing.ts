import { MemoryDisk, type Trouble } from '@arcade/scores';
import {
  complete,
  Run,
  type Recording,
  type Rulebook,
  type RulebookTypes,
  type Save,
  type Schema,
} from '@arcade/sim';
import { toy, TOY_SETUP, type Toy } from '@arcade/sim/testing';
import * as v from 'valibot';
import { makeBackup } from './backup';
import { checkingBackup } from './check-backup';
import { mergeBackup, type ImportReport } from './merge-backup';
import { Profile, type ProfileTypes } from './profile';

const optionsSchema: Schema<object> = v.object({ ghost: v.fallback(v.boolean(), true) });

export type Tested<G extends RulebookTypes> = G & { options: object };

/** For tests: a browser, whose tabs share a disk and a calendar. */
export class Browser {
  readonly disk: MemoryDisk;
  readonly troubles: Trouble[] = [];
  /** Noon by the local clock. It moves on a little at each look. */
  time = new Date(2027, 2, 9, 12).getTime();

  constructor(stored?: Record<string, string>) {
    this.disk = new MemoryDisk(stored);
  }

  /** What a newly opened tab has. */
  profile<G extends RulebookTypes>(rulebook: Rulebook<G>): Profile<Tested<G>> {
    return new Profile<Tested<G>>(rulebook, optionsSchema as Schema<Tested<G>['options']>, {
      disk: () => this.disk,
      now: () => this.time++,
      onTrouble: (trouble) => this.troubles.push(trouble),
    });
  }
}

/** A run of the toy game, with a tick after each command. */
export function toyRun(
  id: number,
  commands: Toy['command'][],
  marks: Partial<Recording<Toy>> = {},
): Save<Toy> {
  const run = Run.start<Toy>(toy.rules, 1, marks.setup ?? TOY_SETUP);
  Object.assign(run.recording, { id }, marks);
  for (const command of commands) {
    run.apply(command);
    run.tick();
  }
  return run.save;
}

/** As it reads after a trip through a file. */
export function backupOf<G extends ProfileTypes>(profile: Profile<G>): unknown {
  return JSON.parse(JSON.stringify(makeBackup(profile)));
}

export function importInto<G extends ProfileTypes>(profile: Profile<G>, backup: unknown): ImportReport {
  return mergeBackup(profile, complete(checkingBackup(profile.rulebook, backup)));
}
