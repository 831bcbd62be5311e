export type ActionListener<Action> = (action: Action, pressed: boolean) => void;

/** Merges keys, fingers and buttons into one ordered stream. An action is released by its last holder. */
export class HeldActions<Action> {
  private readonly holders = new Map<string, Action>();
  private readonly listener: ActionListener<Action>;

  constructor(listener: ActionListener<Action>) {
    this.listener = listener;
  }

  press(holder: string, action: Action): void {
    this.release(holder);
    this.holders.set(holder, action);
    this.listener(action, true);
  }

  release(holder: string): void {
    const action = this.holders.get(holder);
    if (action === undefined) return;
    this.holders.delete(holder);
    if (!this.isHeld(action)) this.listener(action, false);
  }

  isHeld(action: Action): boolean {
    return [...this.holders.values()].includes(action);
  }

  tap(action: Action): void {
    this.press('tap', action);
    this.release('tap');
  }

  releaseAll(): void {
    for (const holder of this.holders.keys()) this.release(holder);
  }
}
