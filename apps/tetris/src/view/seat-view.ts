import { animate, Figure, part, render, type Host } from '@arcade/shell';
import { EXERCISES } from '@arcade/tetris-rules/lesson';
import { isHeldUp } from '@arcade/tetris-rules/modes';
import type { Piece } from '@arcade/tetris-rules/piece';
import { bestPlacement } from '@arcade/tetris-rules/planner';
import type { Player } from '@arcade/tetris-rules/player';
import type { State, TetrisEvent } from '@arcade/tetris-rules/state';
import { isInDanger } from '../danger';
import type { Tetris } from '../types';
import { weightOf } from '../weight';
import { Blocks } from './blocks';
import { callOut } from './call-outs';
import type { Company } from './company';
import { Hud } from './hud';
import { layoutFor } from './layout';
import { seatMarkup, type SeatParts } from './markup';
import { Rounds } from './rounds';
import { themeOf } from './theme';
import { WellView } from './well-view';

const SMALL_WELL_SECONDS = 0.045;

/** One player's part of the screen: their well and its panels, and perhaps a small well beside it. */
export class SeatView {
  readonly state: State;
  readonly own: HTMLElement;
  private readonly root: HTMLElement;
  private readonly host: Host<Tetris>;
  private readonly well: WellView;
  private readonly hud: Hud;
  private readonly rounds: Rounds | undefined;
  private readonly beside:
    { company: Company; root: HTMLElement; well: WellView; figure: Figure; placed: number } | undefined;

  private besideOwed = 0;

  constructor(
    root: HTMLElement,
    host: Host<Tetris>,
    state: State,
    { place, company }: Omit<SeatParts, 'mode'>,
  ) {
    const { options, reducedMotion: isCalm } = host;
    const layout = layoutFor({
      width: root.clientWidth,
      height: root.clientHeight,
      hasButtons: options.touchButtons && host.device === 'touch' && host.screen !== 'replay',
      hasCompany: company !== undefined,
      isShared: place !== undefined,
    });
    const blocksOf = (size: number): Blocks => new Blocks(size, themeOf(options), options.patterns);
    const pixels = (size: number): string => `${size / devicePixelRatio}px`;
    render(seatMarkup(host, { mode: state.mode, place, company }), root);
    root.dataset.shape = layout.shape;
    root.classList.toggle('cornered', layout.isCornered === true);
    root.classList.toggle('cramped', layout.cell / devicePixelRatio < 16);
    root.classList.toggle('has-buttons', layout.hasButtons);
    root.style.cssText = `--cell: ${pixels(layout.cell)}; --preview: ${pixels(layout.previewCell)}; --small: ${pixels(layout.smallCell)}; --side: ${pixels(layout.side)}`;
    this.root = root;
    this.host = host;
    this.state = state;
    this.own = part(root, '.own', HTMLElement);
    this.well = new WellView(this.own, {
      blocks: blocksOf(layout.cell),
      hasGhost: options.ghost,
      isCalm,
      target: (player) => this.targetFor(player),
      showsPiece: () => !state.lesson || !isHeldUp(state),
    });
    this.hud = new Hud(root, blocksOf(layout.previewCell), host.language);
    this.rounds = place === undefined ? undefined : new Rounds(root, host.text);
    if (!company) return;
    const small = part(root, '.company', HTMLElement);
    const well = new WellView(small, {
      blocks: blocksOf(layout.smallCell),
      hasGhost: false,
      isSmall: true,
      isCalm,
    });
    this.beside = { company, root: small, well, figure: new Figure(small, 'other'), placed: -1 };
  }

  /** The small well, if it is a bot's. */
  get foe(): HTMLElement | undefined {
    return this.beside?.company.isGhost === false ? part(this.root, '.other', HTMLElement) : undefined;
  }

  draw(seconds: number): void {
    const { state, beside } = this;
    this.well.draw(state.player, seconds);
    this.hud.draw(state);
    this.rounds?.draw(state);
    // The small well is only glanced at. A lone picture, with no time passed, always has it.
    this.besideOwed += seconds;
    if (!beside || (seconds > 0 && this.besideOwed < SMALL_WELL_SECONDS)) return;
    const player = beside.company.player();
    if (beside.company.isGhost) beside.well.watch(player);
    beside.well.draw(player, this.besideOwed);
    this.besideOwed = 0;
    if (beside.placed === player.placed) return;
    beside.placed = player.placed;
    beside.figure.set(beside.company.figure());
    beside.root.classList.toggle('in-danger', isInDanger(player));
  }

  react(event: TetrisEvent): void {
    const { host, own } = this;
    this.well.react(event);
    this.hud.react(event);
    callOut(this.root, event, this.state, host);
    const weight = event.type === 'feat' ? weightOf(event.feat) : (BLOWS[event.type] ?? 0);
    if (event.type === 'lock' || weight > 0.2) host.vibrate(8 + Math.round(weight * weight * 140));
    if (weight > 0.2) shake(own, weight);
  }

  reactBeside(event: TetrisEvent): void {
    this.beside?.well.react(event);
    if (event.type === 'garbage') shake(this.beside?.root.querySelector('.portrait'), 6);
  }

  private targetFor(player: Player): Piece | undefined {
    const { mode, lesson } = this.state;
    if (lesson) return isHeldUp(this.state) ? undefined : EXERCISES[lesson.step]?.target;
    return mode === 'zen' && this.host.options.hint
      ? bestPlacement({ ...player, canHold: false }).piece
      : undefined;
  }
}

const BLOWS: Partial<Record<TetrisEvent['type'], number>> = { garbage: 0.5, topOut: 1 };

function shake(element: Element | null | undefined, weight: number): void {
  const [down, aside] = [weight * 2.2, weight * weight * 1.6];
  animate(
    element,
    {
      translate: ['0 0', `${aside}% ${down}%`, `${-aside}% ${-down / 3}%`, `${aside / 2}% 0`, '0 0'],
      offset: [0, 0.15, 0.45, 0.7, 1],
    },
    220 + Math.min(1, weight) * 240,
  );
}
