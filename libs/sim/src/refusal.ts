export type RefusalReason =
  'notFound' | 'cutShort' | 'damaged' | 'tooLarge' | 'tooLong' | 'otherGame' | 'newer' | 'older';

/** The longest run that a link may hold. Both figures are well above real play. */
export interface Limits {
  minutes: number;
  moves: number;
}

/** Why a link or a file was not accepted. Each reason has a message for the player. */
export class Refusal extends Error {
  readonly reason: RefusalReason;
  /** For `tooLong`: the limits that were passed. */
  readonly limits: Limits | undefined;

  constructor(reason: RefusalReason, limits?: Limits) {
    super(reason);
    this.reason = reason;
    this.limits = limits;
  }
}
