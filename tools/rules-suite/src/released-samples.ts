import { readFileSync } from 'node:fs';
import { Browser, importInto } from '@arcade/profile/testing';
import {
  claimOf,
  identityOf,
  openParcel,
  replay,
  verify,
  type Save,
  type Rulebook,
  type RulebookTypes,
} from '@arcade/sim';
import { describe, expect, test } from 'vitest';

/** What a released game stored and shared. */
interface Sample {
  storage: Record<string, string>;
  backupFile: string;
  replayFile?: string;
  replayFiles?: Record<string, string>;
}

/** Players' data must outlive every change. Call it once for each game. */
export function describeReleasedSamples<G extends RulebookTypes>(rulebook: Rulebook<G>): void {
  const { rules } = rulebook;

  describe.each(['v1', 'v1-every-mode'])('the sample %s', (name) => {
    const file = new URL(`../../../e2e/${rules.id}/samples/${name}.json`, import.meta.url);
    const { storage, backupFile, replayFile, replayFiles } = JSON.parse(readFileSync(file, 'utf8')) as Sample;
    const stored = (kind: RegExp): unknown[] =>
      Object.entries(storage).flatMap(([key, text]): unknown => (kind.test(key) ? JSON.parse(text) : []));
    const releasedSaves = stored(/:(save|shelved):/) as Save<G>[];

    test('has links that give the result they claim', async () => {
      for (const text of replayFiles ? Object.values(replayFiles) : [replayFile ?? '']) {
        const { content } = await openParcel(text);
        expect(verify(rulebook, content).outcome).toEqual(claimOf(rulebook, content).result);
      }
    });

    test('has replays that give the scores of their rows', () => {
      const { results } = new Browser(storage).profile(rulebook);
      const entries = results.entries().filter((entry) => results.replays.has(entry));
      expect(entries).toHaveLength(stored(/:replay:/).length);
      for (const entry of entries)
        expect(verify(rulebook, results.replays.of(entry)).outcome.score).toBe(entry.score);
    });

    test('has saves that all open, each in the state that its moves give', () => {
      const browser = new Browser(storage);
      browser.profile(rulebook);
      const profile = browser.profile(rulebook);
      expect(profile.savedRuns()).toHaveLength(releasedSaves.length);
      for (const { recording, rival } of releasedSaves)
        expect(profile.saves.load(identityOf(recording))).toEqual({
          state: replay(rules, recording).state,
          recording,
          rival,
        });
      expect(browser.troubles).toEqual([]);
    });

    test('has a backup of which nothing is left out', async () => {
      const profile = new Browser().profile(rulebook);
      const report = importInto(profile, (await openParcel(backupFile)).content);
      expect(new Set([...report.scores, ...report.replays])).toEqual(new Set(['added']));
      expect(Object.values(report).flat()).not.toContain('damaged');
      // Some of its saves are earlier copies of the runs behind its scores.
      const finished = (stored(/:replay:/) as Save<G>['recording'][]).map(identityOf);
      const unfinished = releasedSaves
        .map(({ recording }) => identityOf(recording))
        .filter((id) => !finished.includes(id));
      expect(
        profile
          .savedRuns()
          .map(({ recording }) => identityOf(recording))
          .sort(),
      ).toEqual(unfinished.sort());
    });
  });
}
