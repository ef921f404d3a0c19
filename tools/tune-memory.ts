import type { Random } from '../src/computer/random.js';
import { makePosition, WHITE } from '../src/engine/position.js';
import type { Rules } from '../src/engine/variant.js';
import type { Lesson } from './tune-games.js';
import { learn, type Model } from './tune-model.js';

/** The oldest lessons came from a weaker player, so only this share of all is rehearsed. */
const RECENT = 0.7;
const WORDS = 3;
const PRECISION = 10_000;

/** Millions of lessons, packed into three words each. */
export class Memory {
  size = 0;
  private words = new Int32Array(WORDS << 16);
  private readonly position = makePosition(WHITE, 0, 0, 0, 0);

  constructor(private readonly rules: readonly Rules[]) {}

  add(rules: Rules, { position, prospects }: Lesson): void {
    if (WORDS * this.size === this.words.length) {
      const larger = new Int32Array(2 * this.words.length);
      larger.set(this.words);
      this.words = larger;
    }
    const own = position.own | (position.ownHand << 24);
    const foe = position.foe | (position.foeHand << 24);
    this.words.set(
      [own, foe, (Math.round(prospects * PRECISION) << 8) | this.rules.indexOf(rules)],
      WORDS * this.size++,
    );
  }

  /** Learns from random recent lessons, at a rate that depends on the share of the steps done. */
  rehearse(model: Model, random: Random, steps: number, rateAt: (done: number) => number): void {
    for (let step = 0; step < steps; step++) {
      this.teach(model, this.size - 1 - Math.floor(random() * RECENT * this.size), rateAt(step / steps));
    }
  }

  /** The mean squared error on the lessons from `first` on. */
  errorSince(model: Model, first: number): number {
    let sum = 0;
    for (let index = first; index < this.size; index++) sum += this.teach(model, index, 0) ** 2;
    return sum / (this.size - first);
  }

  private teach(model: Model, index: number, rate: number): number {
    const { position, words } = this;
    const at = WORDS * index;
    position.own = words[at] & 0xffffff;
    position.ownHand = words[at] >> 24;
    position.foe = words[at + 1] & 0xffffff;
    position.foeHand = words[at + 1] >> 24;
    return learn(model, this.rules[words[at + 2] & 255], position, (words[at + 2] >> 8) / PRECISION, rate);
  }
}
