import { Store, type Trouble } from '@arcade/scores';
import { Synth } from '@arcade/synth';
import { Input } from './controls/input';
import { Director } from './flow/director';
import { Exchange } from './flow/exchange';
import { Stage } from './flow/stage';
import type { Game, GameTypes, Host } from './game';
import { createHost } from './host';
import { Menu } from './screens/menu';
import { Profile } from './storage/profile';
import type { Settings } from './storage/settings';

/** The parts of a page, wired together. */
export class Shell<G extends GameTypes> {
  readonly game: Game<G>;
  readonly synth = new Synth();
  readonly input = new Input(this);
  readonly menu = new Menu(this);
  readonly exchange = new Exchange(this);
  readonly host: Host<G> = createHost(this);
  readonly profile: Profile<G>;
  readonly stage: Stage<G>;
  readonly director: Director<G>;
  private readonly reported = new Set<Trouble>();

  constructor(game: Game<G>) {
    this.game = game;
    this.profile = new Profile(
      game,
      new Store(
        () => localStorage,
        (trouble) => this.report(trouble),
      ),
    );
    this.stage = new Stage(this.synth, () => game.createView(this.host), game.createSoundtrack(this.synth));
    this.director = new Director(game, this.profile, this.stage, {
      onChange: () => this.menu.render(),
      poll: this.input.poll,
      releaseInput: () => this.input.held.releaseAll(),
    });
  }

  changeSettings(change: Partial<Settings>): void {
    if (change.language) this.profile.preselectedLanguage = undefined;
    this.profile.settings.change(change);
    this.menu.render();
    if ('language' in change || 'reducedMotion' in change) this.stage.refresh();
  }

  /** Once for each kind of trouble, and later: it can arise while the page is being built or drawn. */
  private report(trouble: Trouble): void {
    if (this.reported.has(trouble)) return;
    this.reported.add(trouble);
    queueMicrotask(() => this.menu.notify(this.profile.text[trouble]));
  }
}
