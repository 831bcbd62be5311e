import { linkTo, randomBelow, seededRandom, type Move, type Recording } from '@arcade/sim';

/** Discord takes 2,000 characters, and a message also has a line of text. */
export const LONGEST_CHAT_LINK = 1900;

const ADDRESS_LENGTH = 60;

/**
 * The length of the link to a run, with its address and every field that a daily or an answer adds. Each wait is
 * lengthened by up to `spread` ticks, since a bot's even timing packs better than a person's.
 */
export async function chatLinkLength(recording: Recording, spread: number): Promise<number> {
  const random = seededRandom(1);
  let delay = 0;
  const moves = recording.moves.map(([tick, command]): Move<unknown> => [
    tick + (delay += randomBelow(random, spread + 1)),
    command,
  ]);
  const link = await linkTo({
    ...recording,
    moves,
    ticks: recording.ticks + delay,
    seed: 3_141_592_653,
    id: 2_718_281_828,
    day: '2027-03-09',
    result: { won: true, score: 123_456 },
    sender: 'Marie-Éléonore Dubré',
    answers: 'expedition-1fyf3x9-18ydqk4',
  });
  return ADDRESS_LENGTH + link.length;
}
