import { publicAddress, shareText, type Host, type Launched } from '@arcade/shell';
import { readRoomCode, roomCode, type Meeting } from '@arcade/escape-lab-rules/codes';
import { isChapter } from '@arcade/escape-lab-rules/rules';
import type { EscapeLab } from './types';

/** Whoever opens a room has the west wing, and whoever is given its code the east. */
export const HOST_WING = 0;
const GUEST_WING = 1;

export function enterWing(host: Host<EscapeLab>, { seed, site, level }: Meeting, wing: 0 | 1): void {
  host.begin({ mode: 'duo', seed, terms: { site, level, wing } });
}

/** A page on disk has no address to give, so there the code goes alone. */
export function invite(host: Host<EscapeLab>, code: string): ReturnType<typeof shareText> {
  const address = publicAddress();
  const link = address ? ` ${address}?mode=duo&room=${code}` : '';
  return shareText(host.text.chapter.duo.invitation(code) + link, host.device === 'touch');
}

/** Resumes that wing of the room if it is under way on this device, and says whether it was. */
function resumeWing({ flow, profile }: Launched<EscapeLab>, meeting: Meeting, wing: 0 | 1): boolean {
  const code = roomCode(meeting);
  const saved = profile
    .savedRuns()
    .find(({ state }) => isChapter(state) && state.duo?.code === code && state.duo.wing === wing);
  if (saved) flow.restore(saved);
  return saved !== undefined;
}

export function joinRoom(launched: Launched<EscapeLab>, meeting: Meeting): void {
  if (!resumeWing(launched, meeting, GUEST_WING)) enterWing(launched.host, meeting, GUEST_WING);
}

/** Whoever sent a link may tap it to get back to the game, and must not land in their partner's wing. */
function followLink(launched: Launched<EscapeLab>, meeting: Meeting): void {
  if (resumeWing(launched, meeting, GUEST_WING)) return;
  if (resumeWing(launched, meeting, HOST_WING)) launched.notify(launched.host.text.chapter.duo.ownLink);
  else enterWing(launched.host, meeting, GUEST_WING);
}

/** Joins the room that the address names, if it names one. */
export function acceptInvitation(launched: Launched<EscapeLab>): void {
  const address = new URL(location.href);
  const code = address.searchParams.get('room');
  if (code === null) return;
  // Or a reload after the next room has begun would lead back to this one.
  address.searchParams.delete('room');
  history.replaceState(history.state, '', address);
  const meeting = readRoomCode(code);
  if (typeof meeting === 'string') launched.notify(launched.host.text.chapter.duo[meeting]);
  else followLink(launched, meeting);
}
