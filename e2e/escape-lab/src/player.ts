import type { Driver } from '@arcade/e2e-shared';
import { createBot } from '@arcade/escape-lab-rules/bot';
import type { Chapter } from '@arcade/escape-lab-rules/chapter-state';
import type { Command } from '@arcade/escape-lab-rules/commands';
import { isDialled } from '@arcade/escape-lab-rules/content/devices';
import type { LabRules } from '@arcade/escape-lab-rules/rules';
import { entry, stopsOf } from '@arcade/escape-lab-rules/visit';
import { item, type Run } from '@arcade/sim';
import type { Locator } from '@playwright/test';
import { cable } from './steps';

export type Device = 'touch' | 'keyboard' | 'pad';

/** Makes the bot's moves on the page with one device, and keeps a copy of the run to think on. */
export class Player {
  readonly game: Driver;
  private readonly run: Run<LabRules>;
  private readonly device: Device;

  constructor(game: Driver, run: Run<LabRules>, device: Device) {
    this.game = game;
    this.run = run;
    this.device = device;
  }

  get state(): Chapter {
    return this.run.state as Chapter;
  }

  async playUntil(stop: (state: Chapter) => boolean): Promise<void> {
    const bot = createBot();
    while (!stop(this.state)) await this.make(bot(this.state) ?? 'validate');
  }

  async make(command: Command): Promise<void> {
    await this.perform(command);
    if (!this.run.apply(command)) throw new Error(`Refused: ${JSON.stringify(command)}`);
  }

  private find(selector: string): Locator {
    return this.game.page.locator(`.lab ${selector}`);
  }

  private async press(target: Locator): Promise<void> {
    await this.game.hesitate();
    if (this.device === 'pad') await this.game.pad.choose(target);
    else await (this.device === 'touch' ? target.tap() : target.press('Space'));
  }

  private async perform(command: Command): Promise<void> {
    const { game, device, state } = this;
    if (command === 'validate' && device === 'pad') return game.pad.press('x');
    if (command === 'validate') return this.press(this.find('.submit'));
    if (typeof command === 'string') return this.press(this.find(`[name=${command}]`));
    if ('go' in command) {
      if (state.at !== 'room')
        await (device === 'pad' ? game.pad.press('b') : this.press(this.find('[name=room]')));
      if (command.go !== 'room') await this.press(this.find(`.spot[name=${command.go}]`));
    } else if ('take' in command) await this.press(this.find('[name=take]'));
    else if ('use' in command) await this.press(this.find(`.pocket [name=${command.use}]`));
    else if ('beam' in command) await this.press(this.find('.inked button').nth(command.beam));
    else if ('flip' in command) await this.press(this.find('[type=checkbox]').nth(command.flip));
    else if ('digit' in command) await this.press(this.find(`[data-digit="${command.digit}"]`));
    else if ('dial' in command) await this.turn(command.dial, command.value);
    else if ('from' in command)
      for (const slot of [command.from, command.to]) await this.press(cable(game, slot));
  }

  private async turn(dial: number, value: number): Promise<void> {
    const { at, room } = this.state;
    if (!isDialled(at)) return;
    const control = this.find(`[data-dial="${dial}"]`);
    const stops = item(stopsOf(room, at), dial);
    const steps = (value - item(entry(this.state, at), dial) + stops) % stops;
    if (at === 'scales' && this.device === 'touch') {
      const { width = 0 } = (await control.boundingBox()) ?? {};
      return control.tap({ position: { x: 13 + ((width - 26) * value) / (stops - 1), y: 22 } });
    }
    if (at === 'scales' && this.device === 'pad') await this.game.pad.focus(control);
    for (let step = 0; step < steps; step++) {
      if (at !== 'scales') await this.press(control);
      else await (this.device === 'pad' ? this.game.pad.press('right') : control.press('ArrowRight'));
    }
  }
}
