import { cleanName, MAX_NAME_LENGTH } from '@arcade/scores';
import { plainWords } from '@arcade/boss-battle-rules/words';
import { isTooLong } from '../options';
import type { Text } from '../text/en';

/** The browser's `alert`, `prompt` and `console.log`. */
export interface Terminal {
  alert: (message: string) => void;
  prompt: (question: string, suggestion: string) => string | null;
  log: (message: string) => void;
}

/** Thrown when the player leaves, from however deep in the questions. */
export class Quit extends Error {}

const NOES = ['no', 'n', 'non', 'nope', 'nah', 'nan'];
const COURTESIES = ['thanks', 'thank', 'you', 'merci'];

/** What a reply means, or what is wrong with it. */
export type Reading<T> = { value: T } | { fault: string };

/** Asks until it gets a usable reply, and says what was wrong with each of the others. */
export class Asker {
  private readonly terminal: Terminal;
  private readonly text: Text['dialogs'];

  constructor(terminal: Terminal, text: Text['dialogs']) {
    this.terminal = terminal;
    this.text = text;
  }

  tell(...lines: string[]): void {
    const message = lines.filter(Boolean).join('\n');
    this.terminal.log(message);
    this.terminal.alert(message);
  }

  ask<T>(question: string, suggestion: string, read: (reply: string) => Reading<T>): T {
    let preface = '';
    for (;;) {
      const reply = this.terminal.prompt(preface + question, suggestion);
      if (reply === null) this.quitUnlessAskedToStay();
      else {
        const reading = read(reply.trim());
        if ('value' in reading) return reading.value;
        preface = `${reading.fault}\n\n`;
      }
    }
  }

  name(question: string, suggestion: string): string {
    return this.ask<string>(question, suggestion, (reply) => {
      const name = cleanName(reply, '');
      if (!name) return { fault: this.text.empty };
      return isTooLong(reply) ? { fault: this.text.longName({ max: MAX_NAME_LENGTH }) } : { value: name };
    });
  }

  number(question: string, min: number, max: number, suggestion: number): number {
    const { text } = this;
    return this.ask<number>(question, String(suggestion), (reply) => {
      const digits = withoutGrouping(reply.normalize('NFKC').replace('−', '-')).replace(',', '.');
      const value = Number(digits);
      if (!digits) return { fault: text.empty };
      if (!/^[+-]?(\d+\.?\d*|\.\d+)$/.test(digits)) return { fault: text.notANumber };
      if (value < 0) return { fault: text.negative };
      if (value > max) return { fault: text.tooHigh({ max }) };
      if (!Number.isInteger(value)) return { fault: text.fractional };
      return value < min ? { fault: text.tooLow({ min }) } : { value: Math.abs(value) };
    });
  }

  /** Takes a choice's number, its label, the label's first word, its line of the menu, or its English name. */
  choice<T extends string>(
    question: string,
    choices: readonly T[],
    labels: Record<T, string>,
    suggestion: T,
  ): T {
    const menu = choices.map((choice, index) => `${index + 1}. ${labels[choice]}`);
    // "Defense" is both the American spelling and the French word.
    const plain = (typed: string): string => plainWords(typed).join(' ').replace('defense', 'defence');
    return this.ask<T>([question, ...menu].join('\n'), labels[suggestion], (reply) => {
      if (!reply) return { fault: this.text.empty };
      const isSigned = /^[-−.,]\s*\d/.test(reply);
      const value = choices.find((choice, index) => {
        const label = plain(labels[choice]);
        const forms = [`${index + 1}`, `${index + 1} ${label}`, label, label.split(' ')[0], choice];
        return forms.includes(plain(reply));
      });
      return value && !isSigned ? { value } : { fault: this.text.notAChoice };
    });
  }

  /** Only a no or a second Cancel leaves. A browser that blocks dialogs answers null to everything, and so leaves too. */
  private quitUnlessAskedToStay(): void {
    const reply = this.terminal.prompt(this.text.carryOn, '');
    const words = plainWords(reply ?? '');
    const isNo =
      words.some((word) => NOES.includes(word)) &&
      words.every((word) => [...NOES, ...COURTESIES].includes(word));
    if (reply === null || isNo) throw new Quit();
  }
}

/** "1,000", "1.000", "1 000" and "1’000" are all a thousand: nobody writes three decimals for a whole number. */
function withoutGrouping(digits: string): string {
  return /^[+-]?[1-9]\d{0,2}([,. '’]\d{3})+$/.test(digits) ? digits.replace(/[,. '’]/g, '') : digits;
}
