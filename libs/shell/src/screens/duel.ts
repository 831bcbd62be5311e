import type { Profile } from '@arcade/profile';
import { leadOf, modeOf } from '@arcade/sim';
import { html, nothing, type TemplateResult } from 'lit-html';
import type { GameTypes } from '../game';
import type { Words } from '../words';

export interface DuelParts<G extends GameTypes> {
  profile: Pick<Profile<G>, 'rulebook' | 'results'>;
  words: Words<G>;
}

/** Two scores in one mode. A side whose run entered no board has none. */
export interface Duel {
  mode: string;
  friend: string | undefined;
  mine: number | undefined;
  theirs: number | undefined;
  /** Either run was. */
  isSlowed: boolean;
}

/** Who won and by how much, and how things stand between the two. */
export function duelOutcome<G extends GameTypes>(
  parts: DuelParts<G>,
  { mode, friend, mine, theirs, isSlowed }: Duel,
): TemplateResult {
  const { profile, words } = parts;
  const text = words.shell;
  const hasBoth = mine !== undefined && theirs !== undefined;
  const lead = hasBoth ? leadOf(modeOf(profile.rulebook, mode), mine, theirs) : mine === undefined ? -1 : 1;
  const margin = hasBoth ? words.margin(mode, mine, theirs) : undefined;
  const name = friend ?? text.yourFriend;
  const line =
    lead === 0 ? text.tie(name) : lead > 0 ? text.youWin(name, margin) : text.friendWins(name, margin);
  return html`<p class="stakes">${line.charAt(0).toUpperCase() + line.slice(1)}</p>
    ${isSlowed ? html`<p class="soft">${text.slowedDuel}</p>` : tally(parts, friend)}`;
}

export function tally<G extends GameTypes>(
  { profile, words }: DuelParts<G>,
  friend: string | undefined,
): unknown {
  const counts = friend ? profile.results.duels.tally(friend) : undefined;
  if (!friend || !counts || counts.won + counts.lost + counts.tied === 0) return nothing;
  return html`<p class="soft">${words.shell.tally(friend, counts)}</p>`;
}
