import type { Language } from '@arcade/sim';
import type { Listing } from './games';
import type { DailyStatus } from './record';
import { TEXT } from './text';

export interface DailyLine {
  game: Listing;
  status: DailyStatus;
  streak: number;
}

const SQUARES = { waiting: '⬜', started: '⬜', missed: '🟥', done: '🟩' };

export function linesOf(games: Listing[], day: string, language: Language): DailyLine[] {
  return games.map((game) => ({
    game,
    status: game.record.daily(day, language),
    streak: game.record.streak(day),
  }));
}

export function countPlayed(lines: DailyLine[]): number {
  return lines.filter(({ status }) => status.name === 'done' || status.name === 'missed').length;
}

/** A slowed score always says so. */
export function scoreOf(status: DailyStatus, language: Language): string | undefined {
  if (status.name !== 'done') return undefined;
  return status.isSlowed ? `${status.score} (${TEXT[language].slowed})` : status.score;
}

/** The day in a few lines. It holds results alone, so it gives no answer away. */
export function gridOf(
  lines: DailyLine[],
  day: string,
  language: Language,
  address: string | undefined,
): string {
  const rows = lines.map(({ game, status, streak }) =>
    [game.emoji + SQUARES[status.name], scoreOf(status, language), streak > 1 && `🔥${streak}`]
      .filter(Boolean)
      .join(' '),
  );
  return [`Arcade ${day} · ${countPlayed(lines)}/${lines.length}`, ...rows, address]
    .filter(Boolean)
    .join('\n');
}
