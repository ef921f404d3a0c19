import fc from 'fast-check';
import { expect } from 'vitest';
import { FORMAT_RULES } from '../../../src/play/tournaments/formats/all.js';

const ORDINARY = ['1-0', '1-0', '0-1', '0-1', '1/2-1/2', '1/2-1/2'];
const TROUBLED = [...ORDINARY, ...ORDINARY, '+-', '-+', '--', 'void'];

/** Entrants' numbers, seeds and places in the list all differ, so that no rule can take one for another. */
export const numberOf = (seed: number) => 1000 - seed;
export const seedOf = (number: number) => 1000 - number;

/** Keeps a tournament's field as storage would, and plays its games by a seeded lot. */
export class Event {
  readonly tournament;
  readonly entrants = [];
  readonly pairings = [];
  private state: number;

  constructor(format, players, { seed = 1, ...terms } = {}) {
    this.tournament = { format, control: '5+5', rounds: null, games: 1, state: 'running', ...terms };
    this.state = seed;
    for (let count = 0; count < players; count++) this.join();
  }

  get rules() {
    return FORMAT_RULES[this.tournament.format];
  }

  get running() {
    return this.pairings.filter(({ result }) => result === null);
  }

  get playing() {
    return this.entrants.filter(({ status }) => status === 'playing');
  }

  get standings() {
    return this.rules.standings(this);
  }

  get snapshot() {
    const { tournament, entrants, pairings, standings } = this;
    return { tournament, entrants, pairings, standings, rounds: this.rules.plannedRounds(this), theme: 'wood' };
  }

  below(limit: number) {
    this.state = (this.state * 48271) % 2147483647;
    return this.state % limit;
  }

  pick(items) {
    return items[this.below(items.length)];
  }

  seeded(seed: number) {
    return this.entrants.find((entrant) => entrant.seed === seed);
  }

  standingOf(seed: number) {
    return this.standings.find(({ entrant }) => entrant.seed === seed);
  }

  gamesOf(number: number) {
    return this.pairings.filter(({ white, black }) => white === number || black === number);
  }

  join() {
    const seed = this.entrants.length + 1;
    const entrant = { number: numberOf(seed), userId: `u${seed}`, name: `Player ${seed}`, seed, status: 'playing' };
    this.entrants.splice(this.below(seed), 0, entrant);
  }

  store(pairings) {
    const present = new Set(this.playing.map(({ number }) => number));
    for (const { forfeit, ...pairing } of pairings) {
      const signs = [pairing.white, pairing.black].map((number) => (present.has(number) ? '+' : '-')).join('');
      const result = pairing.black === null ? 'bye' : (forfeit ?? (signs === '++' ? null : signs));
      const id = this.pairings.length + 1;
      this.pairings.push({ ...pairing, id, gameId: result ? null : 100 + id, result, isQuickDraw: false });
    }
    return pairings;
  }

  /** A game that did not come from the format, between two seeds. */
  record(round, white, black, result, more = {}) {
    this.store([{ round, table: 1, stage: 'regular', white: numberOf(white), black: black && numberOf(black) }]);
    Object.assign(this.pairings.at(-1), { result }, more);
  }

  async pairRound() {
    const next = await this.rules.nextRound(this);
    return typeof next === 'string' ? next : this.store(next);
  }

  /** Stores what follows up, of which nothing may come twice. */
  followUp(waitingFor?) {
    const pairings = this.store(this.rules.followUps(this, waitingFor));
    if (pairings.length > 0) expect(this.rules.followUps(this, waitingFor)).toEqual([]);
    return pairings;
  }

  /** Ends the running games with these results, and gives what follows up. */
  finish(...results) {
    for (const [index, game] of this.running.entries()) game.result = results[index % results.length];
    return this.followUp();
  }

  anyResult(isTroubled: boolean) {
    return this.pick(isTroubled ? TROUBLED : ORDINARY);
  }

  /** Games end in any order, and in a troubled round people leave meanwhile. */
  playRound(isTroubled = false) {
    do {
      if (isTroubled && this.below(6) === 0) this.pick(this.entrants).status = this.pick(['withdrawn', 'removed']);
      for (const game of this.running) if (this.below(3) > 0) game.result = this.anyResult(isTroubled);
    } while (this.followUp().length > 0 || this.running.length > 0);
  }

  async playRounds(rounds = Number.POSITIVE_INFINITY, isTroubled = false) {
    for (let round = 0; round < rounds && Array.isArray(await this.pairRound()); round++) this.playRound(isTroubled);
    return this;
  }
}

/** Checks a property on seeded events of the given sizes, the smallest and the largest among them. */
export function forEvents(format, [least, most], numRuns, check, terms = {}) {
  const events = fc.record({
    players: fc.integer({ min: least, max: most }),
    seed: fc.integer({ min: 1, max: 2 ** 30 }),
    games: fc.constantFrom(1, 2),
    ...terms,
  });
  const examples = [least, most].map((players) => [{ players, seed: players, games: 1 }]);
  return fc.assert(
    fc.asyncProperty(events, ({ players, ...chosen }) => check(new Event(format, players, chosen))),
    { seed: 12, numRuns, examples },
  );
}

export const seedsOf = (pairings) => pairings.map(({ white, black }) => [seedOf(white), black && seedOf(black)]);

export const seatedIn = (pairings) =>
  pairings.flatMap(({ white, black }) => (black === null ? [white] : [white, black]));

export function pointsOf({ white, result }, number) {
  const side = white === number ? 0 : 1;
  return { '1-0': [1, 0], '+-': [1, 0], '0-1': [0, 1], '-+': [0, 1], '1/2-1/2': [0.5, 0.5] }[result]?.[side] ?? 0;
}

export const total = (values) => values.reduce((sum, value) => sum + value, 0);

/** Such as `WBW`, of the games that were played, even if voided since. */
export function coloursOf(event: Event, number: number) {
  const played = event.gamesOf(number).filter(({ result }) => ORDINARY.includes(result) || result === 'void');
  return played.map(({ white }) => (white === number ? 'W' : 'B')).join('');
}

export const balanceOf = (colours: string) => total([...colours].map((colour) => (colour === 'W' ? 1 : -1)));
