import { playWith, Run } from '@arcade/sim';
import { createOpponent, tickOpponent } from '../opponent';
import { RIVAL_HANDLING, rivalAt, RIVALS } from '../rivals';
import { rules } from '../rules';
import { BOT_TICKS_PER_PIECE, HANDICAPS } from '../tuning';
import { checkAdvice } from './advice';
import { botFor, learner, playMatch } from './players';

const seeds = (count: number): number[] => Array.from({ length: count }, (_, seed) => seed);
const shareOf = (results: boolean[]): number => results.filter(Boolean).length / results.length;
const percent = (results: boolean[]): string =>
  `${(shareOf(results) * 100).toFixed(0)}% of ${results.length}`;

function claim(holds: boolean, line: string): void {
  console.log(`${holds ? '' : 'FAILED: '}${line}`);
  if (!holds) process.exitCode = 1;
}

const LAST = rivalAt(RIVALS.length);

const CHECKS: Record<string, () => void> = {
  versus() {
    for (const seed of seeds(10)) {
      const opponent = createOpponent(seed, 5);
      const { player } = opponent;
      while (player.lines < 10_000 && !player.toppedOut) tickOpponent(opponent, () => undefined);
      const attack = (player.outgoing / player.placed).toFixed(2);
      claim(!player.toppedOut, `The bot of versus clears ${player.lines} lines, with ${attack} rows a piece`);
    }
  },

  styles() {
    for (const rival of RIVALS) {
      const counts = { pieces: 0, attack: 0, ticks: 0, tetrises: 0, spins: 0, longCombos: 0 };
      for (const seed of seeds(10)) {
        const run = Run.start(rules, seed, { mode: 'ladder', level: 1, handling: RIVAL_HANDLING });
        run.onEvent = (event) => {
          if (event.type !== 'feat') return;
          counts.tetrises += Number(event.feat.lines === 4);
          counts.spins += Number(event.feat.spin === 'full' && event.feat.lines > 0);
          counts.longCombos += Number(event.feat.combo === 5);
        };
        const { player, ticks } = playWith(
          run,
          botFor(rival, seed),
          1e6,
          (state) => state.player.placed === 500,
        ).state;
        counts.pieces += player.placed;
        counts.attack += player.outgoing;
        counts.ticks += ticks;
      }
      const per = (count: number, pieces = 1): string => ((count * pieces) / counts.pieces).toFixed(2);
      claim(
        rival !== LAST || counts.attack >= 0.8 * counts.pieces,
        `${rival.id} alone: ${((counts.pieces * 60) / counts.ticks).toFixed(2)} pieces a second, ${per(counts.attack)} rows a piece; ` +
          `in 100 pieces, ${per(counts.tetrises, 100)} tetrises, ${per(counts.spins, 100)} T-spins, ${per(counts.longCombos, 100)} combos of five or more`,
      );
    }
  },

  last() {
    const strength = BOT_TICKS_PER_PIECE.findIndex((ticks) => ticks === LAST.ticksPerPiece) + 1;
    const setup = { mode: 'versus', level: 1, strength, handling: RIVAL_HANDLING } as const;
    const wins = seeds(200).map(
      (seed) => playWith(Run.start(rules, seed, setup), botFor(LAST, seed), 36_000).outcome?.won === true,
    );
    claim(shareOf(wins) >= 0.9, `${LAST.id} beats the bot of versus, at equal speed, in ${percent(wins)}`);
  },

  order() {
    for (let rung = 1; rung <= RIVALS.length; rung++) {
      const [rival, below] = [rivalAt(rung), rung > 1 ? rivalAt(rung - 1) : learner(0.5, 0.2)];
      const setup = { mode: 'ladder', rung, handicap: below.handicap } as const;
      const wins = seeds(rung > 1 ? 30 : 200).map(
        (seed) => playMatch(seed, setup, [below, rival])[1]?.outcome?.won === true,
      );
      claim(
        rung > 1 ? shareOf(wins) > 0.5 : shareOf(wins) < 0.2,
        `${rival.id} beats ${below.id} in ${percent(wins)}`,
      );
    }
  },

  handicap() {
    const pair = [{ ...rivalAt(3), ticksPerPiece: 50 }, learner(0.8, 0.05)] as const;
    for (const handicap of HANDICAPS.keys()) {
      const wins = seeds(60).map(
        (seed) => playMatch(seed, { mode: 'duel', handicap }, pair, 1e6)[1]?.outcome?.won === true,
      );
      console.log(`At handicap ${handicap}, the weaker player wins ${percent(wins)} duels`);
    }
  },

  advice() {
    const marks = seeds(200).flatMap(checkAdvice);
    claim(shareOf(marks) >= 0.8, `The coach's move does better in ${percent(marks)} marks`);
  },
};

const asked = process.argv.slice(2);
for (const [name, check] of Object.entries(CHECKS)) if (asked.length === 0 || asked.includes(name)) check();
