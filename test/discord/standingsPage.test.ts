import { describe, expect, it } from 'vitest';
import { standingsPage } from '../../src/discord/views/standings.js';
import { makeTournamentCsv } from '../../src/discord/views/tournamentCsv.js';
import { en } from '../../src/locales/translator.js';
import { ANONYMOUS } from '../../src/model/players.js';
import { Event } from '../play/formats/support.js';

const pageOf = (event, page = 0, askerId?) => standingsPage(event.snapshot, page, en, askerId);
const textOf = (event, page = 0, askerId?) => pageOf(event, page, askerId).lines.join('\n');
const seedsIn = (text: string) => [...text.matchAll(/Player (\d+)/g)].map((match) => Number(match[1]));
const everyPage = (snapshot, askerId?) =>
  Array.from({ length: standingsPage(snapshot, 0, en).pages }, (_, page) => standingsPage(snapshot, page, en, askerId));

describe('standings', () => {
  it('come ten to a page, with the asker’s line if it is elsewhere', async () => {
    const event = await new Event('swiss', 25).playRounds(2);
    const order = event.standings.map(({ entrant }) => entrant.seed);
    expect(pageOf(event).pages).toBe(3);
    expect(seedsIn(textOf(event, 1))).toEqual(order.slice(10, 20));
    expect(seedsIn(textOf(event, 0, `u${order[3]}`))).toEqual(order.slice(0, 10));
    expect(seedsIn(textOf(event, 0, `u${order[24]}`))).toEqual([...order.slice(0, 10), order[24]]);
    expect([textOf(event, -1), textOf(event, 9)]).toEqual([textOf(event, 0), textOf(event, 2)]);
  });

  it.each(['swiss', 'roundrobin', 'knockout'])('of a %s have medals only once it is finished', async (format) => {
    const event = await new Event(format, 8).playRounds();
    expect(textOf(event)).not.toContain('🥇');
    event.tournament.state = 'finished';
    expect(pageOf(event).lines.find((line) => line.includes('🥇'))).toContain(event.standings[0].entrant.name);
  });

  it('mark streaks, rests and those who left, and explain only the marks shown', () => {
    const event = new Event('arena', 4);
    event.record(1, 1, 2, '1-0');
    event.record(2, 3, 1, '0-1');
    event.seeded(2).status = 'resting';
    Object.assign(event.seeded(3), { status: 'withdrawn', name: null, userId: ANONYMOUS });
    expect(pageOf(event).lines.slice(0, 4)).toEqual([
      '**1.** Player 1 · **4** 🔥',
      '**2.** Player 2 · **0** 💤',
      `**2.** ${en('names.anonymous')} · **0** 🚪`,
      '**2.** Player 4 · **0**',
    ]);
    expect(textOf(event)).toContain(en('standings.marks.streak'));
    expect(textOf(event)).not.toContain(en('standings.marks.removed'));
    event.tournament.state = 'finished';
    expect(textOf(event)).not.toMatch(/🔥|💤/);
  });

  it('give tie-breaks only where they decide a place', () => {
    const event = new Event('arena', 4);
    event.record(1, 1, 2, '1-0');
    event.record(1, 3, 4, '1/2-1/2');
    expect(textOf(event)).not.toContain(en('standings.keys.arena'));
    event.record(2, 2, 3, '1/2-1/2');
    expect(pageOf(event).lines.slice(0, 2)).toEqual(['**1.** Player 1 · **2** (1)', '**2.** Player 3 · **2** (0)']);
    expect(textOf(event)).toContain(en('standings.keys.arena'));
  });

  it.each(['swiss', 'roundrobin', 'knockout', 'arena'])('of a %s show a field of none, one or two', (format) => {
    expect(pageOf(new Event(format, 0))).toEqual({ lines: [en('standings.empty')], pages: 1 });
    expect([1, 2].map((players) => seedsIn(textOf(new Event(format, players))))).toEqual([[1], [1, 2]]);
  });

  it.each([
    ['swiss', 32, 9],
    ['roundrobin', 20, 19],
    ['knockout', 16, 4],
    ['knockout', 256, 8],
    ['arena', 500, 0],
  ])('of a %s of %i fit a message and a phone, whatever the names', async (format, players, rounds) => {
    const event = await new Event(format, players, { games: 2, rounds }).playRounds(rounds, true);
    for (const entrant of event.entrants) entrant.name = '*_'.repeat(16);
    for (const { lines, file } of everyPage(event.snapshot, `u${players}`)) {
      const text = file?.text() ?? '';
      expect(lines.join('\n').length).toBeLessThanOrEqual(1300);
      expect(lines.join('\n').length + text.length).toBeLessThanOrEqual(1800);
      expect(lines.join('\n')).not.toMatch(/(?<!\\)_/);
      expect(file?.description.length ?? 0).toBeLessThanOrEqual(1024);
      for (const line of text.split('```')[1]?.split('\n') ?? []) expect(line.length).toBeLessThanOrEqual(32);
    }
  });
});

it('a crosstable has each player’s results in the order of the standings', () => {
  const event = new Event('roundrobin', 4);
  event.record(1, 1, 4, '0-1');
  event.record(1, 2, 3, '1/2-1/2');
  event.record(2, 4, 3, '+-');
  event.record(2, 1, 2, null);
  expect(pageOf(event).file.text().split('\n').slice(1, 6)).toEqual([
    '    1  2  3  4',
    ' 1  x  .  +  1',
    ' 2  .  x  ½  *',
    ' 3  -  ½  x  .',
    ' 4  0  *  .  x',
  ]);
});

describe('a bracket', () => {
  it('is told by seeds in its text and by names in its alt text', async () => {
    const event = new Event('knockout', 4);
    await event.pairRound();
    event.finish('1-0', '--');
    const { file } = pageOf(event);
    expect(file.text()).toContain(`${en('bracket.beat', { winner: '#4', loser: '#1' })} (1:0)`);
    expect(file.text()).toContain(`${en('bracket.beat', { winner: '#2', loser: '#3' })} (-:-)`);
    expect(file.description).toContain(en('bracket.against', { first: 'Player 4', second: 'Player 2' }));
  });

  it('of more than 16 has everybody on one page, and later the last 16 on a page before them', async () => {
    const event = await new Event('knockout', 50).playRounds(2);
    const listed = () => everyPage(event.snapshot).map(({ lines }) => seedsIn(lines.join('\n')));
    const parts = listed();
    expect(parts).toHaveLength(4);
    expect(parts.flat().sort()).toEqual(event.entrants.map(({ seed }) => seed).sort());
    await event.pairRound();
    const survivors = event.standings.filter(({ isOut }) => !isOut).map(({ entrant }) => entrant.seed);
    expect(listed()).toEqual([survivors, ...parts]);
  });
});

describe('the CSV', () => {
  it('has a row for each game and bye, after a mark that says it is UTF-8', () => {
    const event = new Event('swiss', 5);
    Object.assign(event.seeded(1), { name: 'Свет, "光"', userId: '1234567890123456789' });
    Object.assign(event.seeded(4), { name: null, userId: ANONYMOUS });
    event.record(1, 1, 3, '1/2-1/2');
    event.record(1, 4, 2, '-+', { gameId: null });
    event.record(1, 5, null, 'bye');
    event.record(2, 2, 5, null);
    expect(makeTournamentCsv(event.snapshot).split('\r\n')).toEqual([
      '\ufeffround,game,white,white_id,black,black_id,result',
      '1,101,"Свет, ""光""",1234567890123456789,Player 3,u3,1/2-1/2',
      `1,,${en('names.anonymous')},,Player 2,u2,-+`,
      '1,,Player 5,u5,,,bye',
      '2,104,Player 2,u2,Player 5,u5,*',
      '',
    ]);
  });

  it.each([
    ['=1+1', "'=1+1"],
    ['\t @SUM(A1)', "'@SUM(A1)"],
    ['-Dark-', "'-Dark-"],
    ['＋1', "'＋1"],
    ['Light;=A1', "Light;'=A1"],
    ['007', "'007"],
    ['1/2', "'1/2"],
    ['1e5', "'1e5"],
    ['True', "'True"],
    ['Light-2 = 1', 'Light-2 = 1'],
  ])('keeps the name %j as text', (name, cell) => {
    const event = new Event('swiss', 1);
    event.seeded(1).name = name;
    event.record(1, 1, null, 'bye');
    expect(makeTournamentCsv(event.snapshot).split('\r\n')[1]).toBe(`1,,${cell},u1,,,bye`);
  });
});
