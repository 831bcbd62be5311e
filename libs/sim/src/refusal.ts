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

/** Gives nothing if `read` throws a `Refusal`, for a part whose loss should not cost the whole. */
export function unlessRefused<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
