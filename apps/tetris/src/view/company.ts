import type { Scene, TemplateResult } from '@arcade/shell';
import type { Player } from '@arcade/tetris-rules/player';
import { rivalAt } from '@arcade/tetris-rules/rivals';
import type { Tetris } from '../types';
import { attackPerMinute, raceOf } from './figures';
import { portraitOf } from './portraits';

/** The well that is shown small beside a player's own: a bot's, or else that of the run to beat. */
export interface Company {
  name: string;
  portrait?: TemplateResult;
  /** It tells of no events, so its changes have to be looked for. */
  isGhost: boolean;
  player: () => Player;
  /** How it is doing, and the words after that. */
  figure: () => number;
  unit: string;
}

export function companyIn(
  { state, others: [other] }: Scene<Tetris>,
  text: Tetris['text'],
): Company | undefined {
  const { opponent, mode, rung } = state;
  const bot = (player: () => Player): Pick<Company, 'isGhost' | 'player' | 'figure' | 'unit'> => ({
    isGhost: false,
    player,
    figure: () => attackPerMinute(player(), state.ticks),
    unit: text.apm,
  });
  if (opponent) return { name: text.bot, ...bot(() => opponent.player) };
  if (!other || mode === 'duel') return undefined;
  if (!other.isGhost) {
    const { id } = rivalAt(rung);
    return { name: text.rivals[id].name, portrait: portraitOf(id), ...bot(() => other.state.player) };
  }
  const { sender } = other.recording;
  const isRace = mode === 'sprint' || mode === 'dig';
  return {
    name: sender === undefined || sender === '' ? text.toBeat : sender,
    isGhost: true,
    player: () => other.state.player,
    figure: () => (isRace ? raceOf(other.state).left : other.state.player.score),
    unit: isRace ? text.left.toLowerCase() : '',
  };
}
