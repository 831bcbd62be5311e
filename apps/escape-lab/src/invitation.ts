import { publicAddress, shareText, type Host, type Launched } from '@arcade/shell';
import { readRoomCode, roomCode, type Meeting } from '@arcade/escape-lab-rules/codes';
import { isChapter } from '@arcade/escape-lab-rules/rules';
import type { EscapeLab } from './types';

/** Whoever opens a room has the west wing, and whoever is given its code the east. */
export const HOST_WING = 0;
const GUEST_WING = 1;

export function enterWing(
  host: Host<EscapeLab>,
  { seed, site, level }: Meeting,
  wing: number = GUEST_WING,
): void {
  host.begin({
    mode: 'duo',
    seed,
    terms: { site, level, wing: wing === HOST_WING ? HOST_WING : GUEST_WING },
  });
}

/** A page on disk has no address to give, so there the code goes alone. */
export function invite(host: Host<EscapeLab>, code: string): ReturnType<typeof shareText> {
  const address = publicAddress();
  const link = address ? ` ${address}?mode=duo&room=${code}` : '';
  return shareText(host.text.chapter.duo.invitation(code) + link, host.device === 'touch');
}

/** Joins the room that the address names. A wing of it that is already under way is resumed. */
export function acceptInvitation({ host, flow, profile, notify }: Launched<EscapeLab>): void {
  const address = new URL(location.href);
  const code = address.searchParams.get('room');
  if (code === null) return;
  // Or a reload after the next room has begun would lead back to this one.
  address.searchParams.delete('room');
  history.replaceState(history.state, '', address);
  const meeting = readRoomCode(code);
  if (typeof meeting === 'string') return notify(host.text.chapter.duo[meeting]);
  const saved = profile
    .savedRuns()
    .find(
      ({ state }) =>
        isChapter(state) && state.duo?.code === roomCode(meeting) && state.duo.wing === GUEST_WING,
    );
  if (saved) flow.restore(saved);
  else enterWing(host, meeting);
}
