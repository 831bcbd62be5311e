import type { Rules } from '@arcade/sim';
import { isRight, slipIn } from './answers';
import { drawIntent, startClassic } from './classic';
import type { BattleEvent, Report } from './events';
import { CLASSIC_STANCES, heroOf, isAlive, isBeaten, STANCES, type Role, type Stance } from './fight';
import { copyOf } from './foresight';
import { announcedIntent, breakCamp, gauge, rewind, startLegend, surrender } from './legend';
import { isMeant } from './phrasing';
import { riddleIdOf, riddleOf, triesLeft } from './riddle';
import { playRound } from './round';
import { scoreOf, victoryScore } from './score';
import { commandSchema, setupSchema, stateSchema, type Command, type Setup, type State } from './state';

/** Classic and Legend: three heroes with stances, against one boss. */
export interface DuelRules {
  setup: Setup;
  state: State;
  command: Command;
  event: BattleEvent;
  progress: undefined;
}

export const duelRules: Rules<DuelRules> = {
  id: 'boss-battle',
  version: 1,
  schemas: { setup: setupSchema, state: stateSchema, command: commandSchema },
  start: (seed, setup) => (setup.mode === 'legend' ? startLegend(seed, setup) : startClassic(seed, setup)),
  apply(state, command, report) {
    switch (command.type) {
      case 'stance':
        return takeStance(state, command.role, command.stance, report);
      case 'fight':
        return fightRound(state, report);
      case 'answer':
        return answer(state, command, report);
      case 'gauge':
        return gauge(state, command.damage, report);
      case 'relic':
        return breakCamp(state, command.relic, report);
      case 'rewind':
        return rewind(state, command.round, report);
      case 'yield':
        return surrender(state, report);
    }
  },
  outcome: (state) => (isOver(state) ? { won: state.phase === 'won', score: scoreOf(state) } : undefined),
};

export function isOver({ phase }: { phase: string }): boolean {
  return phase === 'won' || phase === 'lost';
}

export function stancesIn({ campaign }: State): readonly Stance[] {
  return campaign ? STANCES : CLASSIC_STANCES;
}

function takeStance(state: State, role: Role, stance: Stance, report: Report): boolean {
  const hero = heroOf(state.fight, role);
  if (
    state.phase !== 'fight' ||
    !isAlive(hero) ||
    hero.stance === stance ||
    !stancesIn(state).includes(stance)
  )
    return false;
  hero.stance = stance;
  report({ type: 'stance', role });
  return true;
}

function fightRound(state: State, report: Report): boolean {
  if (state.phase !== 'fight') return false;
  const { fight, campaign } = state;
  campaign?.past.push(copyOf(fight));
  playRound(fight, announcedIntent(state) ?? drawIntent(state), report);
  if (!isAlive(fight.boss)) win(state, 'slain', report);
  else if (isBeaten(fight.boss)) {
    state.phase = 'riddle';
    report({ type: 'riddle' });
  } else if (!fight.heroes.some(isAlive)) lose(state, 'defeat', report);
  return true;
}

function answer(
  state: State,
  { text, isLenient }: Extract<Command, { type: 'answer' }>,
  report: Report,
): boolean {
  const { phase, riddle, language, fight } = state;
  if (phase !== 'riddle' || slipIn(text, riddle.wrong, language)) return false;
  if (isLenient ? isMeant(text, riddleIdOf(state)) : isRight(text, riddleOf(state), language)) {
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
  const { campaign } = state;
  const goesOn = campaign && campaign.scores.length + 1 < campaign.encounters.length;
  if (goesOn) campaign.scores.push(victoryScore(state));
  state.phase = goesOn ? 'camp' : 'won';
  report({ type: how });
}

function lose(state: State, how: 'defeat' | 'wipedOut', report: Report): void {
  state.phase = state.campaign ? 'fallen' : 'lost';
  report({ type: how });
}
