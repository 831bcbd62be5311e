import { hashOf, item } from '@arcade/sim';
import type { Level } from './content/compose';
import { SITES, type Site } from './content/sites';

/** All that two devices need in order to make the same room. */
export interface Meeting {
  seed: number;
  site: Site;
  level: Level;
}

/** A code has five digits for the seed. */
export const DUO_SEEDS = 100_000;
export const EXIT_CODE_LENGTH = 5;
/** An exit code has four digits for the time. */
export const MOST_DUO_SECONDS = 9999;

const ROOM_CODE_LENGTH = 7;
const LEVELS = [1, 2, 3] as const;

/** Damm's quasigroup of order ten. It catches any one wrong digit, and any two neighbours swapped. */
const DAMM =
  '0317598642709215486342068713591750983426612304597836742095815869720134894536201794386172052581436790';

function checkDigit(digits: string): number {
  return digits.split('').reduce((carry, digit) => Number(DAMM[carry * 10 + Number(digit)]), 0);
}

/** One digit for the site and the level, five for the seed, and a check digit. */
export function roomCode({ seed, site, level }: Meeting): string {
  const body = String((SITES.indexOf(site) * LEVELS.length + level) * DUO_SEEDS + (seed % DUO_SEEDS));
  return `${body}${checkDigit(body)}`;
}

/** Takes a code as people type or paste it: with spaces or dashes, in full-width digits, or inside its link. */
export function readRoomCode(typed: string): Meeting | 'incomplete' | 'mistyped' {
  const plain = typed.normalize('NFKC');
  const digits = (/room=(\d+)/.exec(plain)?.[1] ?? plain).replace(/\D/g, '');
  if (digits.length < ROOM_CODE_LENGTH) return 'incomplete';
  const kind = Number(digits[0]) - 1;
  if (digits.length > ROOM_CODE_LENGTH || kind < 0 || checkDigit(digits) !== 0) return 'mistyped';
  return {
    seed: Number(digits.slice(1, -1)),
    site: item(SITES, Math.floor(kind / LEVELS.length)),
    level: item(LEVELS, kind % LEVELS.length),
  };
}

/** The room that follows, which both devices work out alike, so that a pair can go on without a new code. */
export function nextMeeting(meeting: Meeting): Meeting {
  const site = item(SITES, (SITES.indexOf(meeting.site) + 1) % SITES.length);
  return { seed: hashOf(`after ${roomCode(meeting)}`) % DUO_SEEDS, site, level: meeting.level };
}

const SPAN = MOST_DUO_SECONDS + 1;
/** So that a code does not read as a time, which would invite making one up. */
const shiftOf = (room: string, wing: number): number => hashOf(`${room} ${wing}`) % SPAN;

/** A wing's time, for the other wing to type. The check covers the room and the wing, so one's own code never passes. */
export function exitCode(room: string, wing: number, seconds: number): string {
  const body = String((seconds + shiftOf(room, wing)) % SPAN).padStart(EXIT_CODE_LENGTH - 1, '0');
  return `${body}${checkDigit(`${room}${wing}${body}`)}`;
}

/** The seconds in that wing's code, unless it is mistyped. */
export function readExitCode(room: string, wing: number, code: string): number | undefined {
  if (checkDigit(`${room}${wing}${code}`) !== 0) return undefined;
  return (Number(code.slice(0, -1)) + SPAN - shiftOf(room, wing)) % SPAN;
}
