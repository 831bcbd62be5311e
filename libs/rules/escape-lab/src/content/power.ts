import { item, pick, randomBelow, shuffled, type Random } from '@arcade/sim';
import { GATES, inputsOf, isLive, SWITCH_NAMES, type Circuit } from '../circuit';
import { compose, range, type Level, type Written } from './compose';
import { clueOn, type Clue } from './solver';

const SWITCHES = range(SWITCH_NAMES.length);
/** What a phone can show legibly. */
const MOST_FEEDS = 13;

/** Each clue is the circuit of a lamp, which must be lit. */
export function composePower(random: Random, level: Level): Written<Circuit> {
  // The switches start off, so some must be on.
  const lit = shuffled(random, SWITCHES).slice(0, 2 + randomBelow(random, 4));
  return compose(random, level, {
    solution: SWITCHES.map((input) => Number(lit.includes(input))),
    isOrdering: false,
    fewest: 4,
    drawClue: () => drawLamp(random, level > 1 && randomBelow(random, 3) > 0),
    read: readLamp,
    suits(lamps) {
      const feeds = lamps.flatMap(inputsOf).length;
      return feeds <= MOST_FEEDS && (level === 1 || feeds >= lamps.length * 2 + 2);
    },
  });
}

function drawLamp(random: Random, isNested: boolean): Circuit {
  const inputs = shuffled(random, SWITCHES).slice(0, isNested ? 3 : 2);
  const feed = (index: number): Circuit => ({
    input: item(inputs, index),
    not: randomBelow(random, 3) === 0,
  });
  const inner: Circuit = { gate: pick(random, GATES), feeds: [feed(0), feed(1)] };
  const outerGates = GATES.filter((gate) => gate !== inner.gate);
  return isNested ? { gate: pick(random, outerGates), feeds: [inner, feed(2)] } : inner;
}

export function readLamp(circuit: Circuit): Clue {
  const inputs = inputsOf(circuit);
  const switches = SWITCHES.map(() => false);
  return clueOn(inputs, (values) => {
    inputs.forEach((input, index) => (switches[input] = values[index] === 1));
    return isLive(circuit, switches);
  });
}
