export type RefusalReason =
  'notFound' | 'cutShort' | 'damaged' | 'tooLarge' | 'tooLong' | 'otherGame' | 'newer';

/** Why a link or a file was not accepted. Each reason has a message for the player. */
export class Refusal extends Error {
  readonly reason: RefusalReason;

  constructor(reason: RefusalReason) {
    super(reason);
    this.reason = reason;
  }
}
