import type { Rules } from '@arcade/sim';
import { isRight, slipIn } from './answers';
import { drawOmen, startClassic } from './classic';
import type { BattleEvent, Report } from './events';
import { heroOf, isAlive, isBeaten, type Role, type Stance } from './fight';
import { riddleOf, triesLeft } from './riddle';
import { playRound } from './round';
import { scoreOf } from './score';
import { commandSchema, setupSchema, stateSchema, type Command, type Setup, type State } from './state';

export interface BattleRules {
  setup: Setup;
  state: State;
  command: Command;
  event: BattleEvent;
}

export const rules: Rules<BattleRules> = {
  id: 'boss-battle',
  version: 1,
  schemas: { setup: setupSchema, state: stateSchema, command: commandSchema },
  start: startClassic,
  apply(state, command, report) {
    switch (command.type) {
      case 'stance':
        return takeStance(state, command.role, command.stance, report);
      case 'fight':
        return fightRound(state, report);
      case 'answer':
        return answer(state, command.text, report);
    }
  },
  outcome: (state) =>
    state.phase === 'won' || state.phase === 'lost'
      ? { won: state.phase === 'won', score: scoreOf(state) }
      : undefined,
};

function takeStance(state: State, role: Role, stance: Stance, report: Report): boolean {
  const hero = heroOf(state.fight, role);
  if (state.phase !== 'fight' || !isAlive(hero) || hero.stance === stance) return false;
  hero.stance = stance;
  report({ type: 'stance', role });
  return true;
}

function fightRound(state: State, report: Report): boolean {
  if (state.phase !== 'fight') return false;
  const { fight } = state;
  playRound(fight, drawOmen(state), report);
  if (!isAlive(fight.boss)) win(state, 'slain', report);
  else if (isBeaten(fight.boss)) {
    state.phase = 'riddle';
    report({ type: 'riddle' });
  } else if (!fight.heroes.some(isAlive)) lose(state, 'defeat', report);
  return true;
}

function answer(state: State, text: string, report: Report): boolean {
  const { phase, riddle, language, fight } = state;
  if (phase !== 'riddle' || slipIn(text, riddle.wrong, language)) return false;
  if (isRight(text, riddleOf(state), language)) {
    fight.boss.health = 0;
    win(state, 'solved', report);
    return true;
  }
  riddle.wrong.push(text);
  if (triesLeft(state) > 0) report({ type: 'wrong' });
  else {
    for (const hero of fight.heroes) hero.health = 0;
    lose(state, 'wipedOut', report);
  }
  return true;
}

function win(state: State, how: 'slain' | 'solved', report: Report): void {
  state.phase = 'won';
  report({ type: how });
}

function lose(state: State, how: 'defeat' | 'wipedOut', report: Report): void {
  state.phase = 'lost';
  report({ type: how });
}
