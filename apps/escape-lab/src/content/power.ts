import { item, pick, randomBelow, shuffled, type Random } from '@arcade/sim';
import { isLive, SWITCH_NAMES, type Circuit, type Gate } from '../rules/circuit';
import { compose, range, type Level } from './compose';
import { candidates, type Clue, type Grid, type Puzzle } from './solver';

/** A lamp, which must be lit. */
export interface Lamp extends Clue {
  circuit: Circuit;
}

const SWITCHES = range(SWITCH_NAMES.length);
const GATES: readonly Gate[] = ['and', 'or', 'xor'];
/** What a phone can show legibly. */
const MOST_FEEDS = 13;

export function composePower(random: Random, level: Level): Puzzle<Lamp> {
  // The switches start off, so some must be on.
  const lit = shuffled(random, SWITCHES).slice(0, 2 + randomBelow(random, 4));
  return compose(random, level, {
    solution: SWITCHES.map((input) => Number(lit.includes(input))),
    isOrdering: false,
    fewest: 4,
    drawClue: () => drawLamp(random, level > 1 && randomBelow(random, 3) > 0),
    suits(lamps) {
      const feeds = lamps.flatMap(({ about }) => about).length;
      return feeds <= MOST_FEEDS && (level === 1 || feeds >= lamps.length * 2 + 2);
    },
  });
}

function drawLamp(random: Random, isNested: boolean): Lamp {
  const inputs = shuffled(random, SWITCHES).slice(0, isNested ? 3 : 2);
  const feed = (index: number): Circuit => ({
    input: item(inputs, index),
    not: randomBelow(random, 3) === 0,
  });
  const inner: Circuit = { gate: pick(random, GATES), feeds: [feed(0), feed(1)] };
  const outerGates = GATES.filter((gate) => gate !== inner.gate);
  const circuit: Circuit = isNested ? { gate: pick(random, outerGates), feeds: [inner, feed(2)] } : inner;

  const switches = SWITCHES.map(() => false);
  const canLight = (grid: Grid, index = 0): boolean => {
    const input = inputs[index];
    if (input === undefined) return isLive(circuit, switches);
    return candidates(grid, input).some((value) => {
      switches[input] = value === 1;
      return canLight(grid, index + 1);
    });
  };
  return { circuit, about: inputs, canHold: canLight };
}
