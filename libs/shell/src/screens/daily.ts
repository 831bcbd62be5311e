import { isSpoiled, type Flow } from '@arcade/flow';
import { modeOfDaily, type Profile } from '@arcade/profile';
import { dailySeed, dayBefore } from '@arcade/sim';
import type { ReadonlySignal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { publicAddress } from '../browser/address';
import type { GameTypes } from '../game';
import type { Transfers } from '../transfers';
import { dotted, type Words } from '../words';
import { button, copyField, primary } from './fields';
import { ICONS } from './icons';

export interface DailyParts<G extends GameTypes> {
  flow: Pick<Flow<G>, 'playDaily' | 'dailyRun'>;
  profile: Profile<G>;
  words: Words<G>;
  transfers: Pick<Transfers<G>, 'share'>;
  today: ReadonlySignal<string>;
}

/** `playedDay` is that of the run just finished, which may have ended after midnight. */
export function dailyPage<G extends GameTypes>(
  { flow, profile, words, transfers, today: { value: today } }: DailyParts<G>,
  playedDay?: string,
): TemplateResult {
  const text = words.shell;
  const {
    rules,
    daily: { mode },
    isPuzzle,
  } = profile.rulebook;
  const { dailies } = profile.results;
  const dayName = (day: string): string => words.date(`${day}T12:00`);
  const result = [playedDay, today, dayBefore(today)].flatMap((day) => dailies.on(day ?? '') ?? [])[0];
  const score =
    result &&
    (result.unranked
      ? text.notRanked
      : words.score(modeOfDaily(profile.rulebook, result), result.score, result.slowed));
  const streakAt = (day: string): string | false =>
    dailies.streak(day) > 0 && text.streak(dailies.streak(day));
  const line = result && dotted(words.game.title, result.day, score, streakAt(result.day), publicAddress());
  const isPractice = isPuzzle && (dailies.on(today) ?? isSpoiled(profile, mode, dailySeed(rules.id, today)));
  return html`
    <p>${text.dailyAbout} ${isPuzzle ? text.firstTryCounts : text.bestTryCounts}</p>
    <p class="soft">${dotted(dayName(today), words.modeName(mode), streakAt(today))}</p>
    ${primary(flow.dailyRun ? text.resume : isPractice ? text.practise : text.play, () => flow.playDaily())}
    ${
      line
        ? html`<p class="best">
              ${result.day === today ? text.today : dayName(result.day)} <b translate="no">${score}</b>
            </p>
            ${copyField(text.yourResult, line, 2)}
            ${button(text.shareResult, () => void transfers.share(line), ICONS.share, 'share')}`
        : nothing
    }
  `;
}
