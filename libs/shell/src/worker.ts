import { wrap } from 'comlink';

/**
 * Calls a function that a worker exposes, and starts that worker at the first call. Where workers are
 * forbidden it calls `here`, since a short stall is better than no game.
 */
export function inWorker<Args extends unknown[], Result>(
  Kind: new () => Worker,
  here: (...args: Args) => Result,
): (...args: Args) => Promise<Result> {
  let ask: ((...args: Args) => Promise<Result>) | undefined;
  const start = (): ((...args: Args) => Promise<Result>) => {
    const worker = new Kind();
    const remote = wrap(worker) as unknown as (...args: Args) => Promise<Result>;
    let hasFailed = false;
    const waiting = new Set<() => void>();
    // A worker that cannot start never answers.
    worker.onerror = () => {
      hasFailed = true;
      for (const giveUp of waiting) giveUp();
    };
    return (...args) =>
      new Promise((resolve, reject) => {
        if (hasFailed) return reject(new Error('No worker'));
        const giveUp = (): void => reject(new Error('No worker'));
        waiting.add(giveUp);
        remote(...args)
          .then(resolve, reject)
          .finally(() => waiting.delete(giveUp));
      });
  };
  return async (...args) => {
    try {
      return await (ask ??= start())(...args);
    } catch {
      return here(...args);
    }
  };
}
