import { describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/model/time.js';
import { tournamentSnapshotOf } from '../../src/play/tournaments/lookup.js';
import { en, says } from '../support/messages.js';
import { expectPrivate } from '../support/testBot.js';
import { startClub } from '../tournaments/support.js';
import { booksOf, REASON, rule, rulingsIn } from './support.js';

const problem = (name) => says(`tournament.problems.${name}`);
const act = (club, name, values = {}, { by = club.admin, place = club.channel } = {}) =>
  club.run(by, `arbiter ${name}`, { ...values, reason: REASON }, place);
const champions = ({ query }) =>
  query('SELECT userId FROM tournamentTrophies WHERE place = 1').map(({ userId }) => userId);

function pointsOf({ play, query }, ...users) {
  const [{ id }] = query('SELECT id FROM tournaments');
  const { standings } = tournamentSnapshotOf(play(), play().store.tournaments.get(id));
  return users.map((user) => standings.find(({ entrant }) => entrant.userId === user.id).points);
}

describe('a changed result', () => {
  it.each([
    ['swiss', { rounds: 1 }, 1],
    ['roundrobin', {}, 1],
    ['knockout', {}, 1],
    ['arena', { duration: '10 minutes' }, 2],
  ])('changes the standings, message and trophy of a finished %s', async (format, options, forWin) => {
    const club = await startClub(2);
    await club.start({ format, ...options });
    const [game] = club.running();
    if (format === 'arena') for (const player of club.players) await club.tap(player, 'rest');
    await club.finish(game, 'white');
    await club.pass(HOUR);
    expect([club.state().state, champions(club)]).toEqual(['finished', [game.white.id]]);
    const drawn = club.message();

    await rule(club, game.id, 'black');
    await club.pass();
    expect(pointsOf(club, game.white, game.black)).toEqual([0, forWin]);
    expect(champions(club)).toEqual([game.black.id]);
    expect(club.message().content).not.toBe(drawn.content);
    expect(rulingsIn(club, game.place)).toHaveLength(1);
    await rule(club, game.id, 'void');
    expect(pointsOf(club, game.white, game.black)).toEqual([0, 0]);
  });

  it('ends a running game, so that the round can go on', async () => {
    const club = await startClub(4);
    await club.start({ rounds: 2 });
    const [first, second] = club.running();
    await rule(club, first.id, 'draw');
    await rule(club, second.id, 'void');
    await club.pass();
    await club.pass(30 * SECOND);
    expect(club.results()).toEqual(['1/2-1/2', 'void', null, null]);
    expect(booksOf(club, club.guild).ratings).toEqual([]);
  });

  it('decides who goes through in a knockout until the next round is paired, and a void game is replayed', async () => {
    const club = await startClub(4);
    await club.start({ format: 'knockout' });
    const [first, second] = club.running();
    await club.finish(first, 'white');
    expect((await rule(club, first.id, 'black')).content).not.toContain(en('arbiter.settled'));
    await rule(club, second.id, 'void');
    await club.pass();
    expect(club.running()).toMatchObject([{ white: second.white, black: second.black }]);
    await club.playRound();
    await club.pass(30 * SECOND);
    const finalists = () => club.running().flatMap(({ white, black }) => [white.id, black.id].sort());
    expect(finalists()).toEqual([first.black.id, second.white.id].sort());
    expect((await rule(club, first.id, 'white')).content).toContain(en('arbiter.settled'));
    await club.pass();
    expect(finalists()).toEqual([first.black.id, second.white.id].sort());
  });

  it('reaches a forfeit by its number after the empty game has been cleared away', async () => {
    const club = await startClub(2);
    await club.start({ rounds: 1 });
    const [{ id }] = club.running();
    await club.pass(10 * MINUTE);
    await club.pass(8 * DAY);
    expect([club.results(), club.query('SELECT id FROM games')]).toEqual([['-+'], []]);
    expectPrivate(await rule(club, id, 'black'), says('problems.sameResult'));
    const place = club.discord.addChannel(club.discord.addGuild());
    expectPrivate(await rule(club, id, 'draw', { place }), says('problems.unknownToArbiter'));
    expect((await rule(club, id, 'draw')).pinged).toHaveLength(2);
    expect(club.results()).toEqual(['1/2-1/2']);
  });
});

describe('/arbiter pause and resume', () => {
  it('hold the next round, and are posted in the tournament’s channel also from a table', async () => {
    const club = await startClub(4);
    await club.start({ rounds: 2 });
    expectPrivate(await act(club, 'resume'), problem('notPaused'));
    expectPrivate(await act(club, 'pause', {}, { by: club.players[0] }), says('problems.notArbiter'));
    await act(club, 'pause', {}, { place: club.running()[0].place });
    expectPrivate(await act(club, 'pause'), problem('paused'));
    await club.playRound();
    await club.pass(HOUR);
    expect(club.running()).toEqual([]);
    await act(club, 'resume');
    await club.pass(30 * SECOND);
    expect(club.running()).toHaveLength(2);
    expect(rulingsIn(club).map(({ content }) => content)).toEqual(
      ['pause', 'resume'].map((kind) =>
        expect.stringMatching(says(`arbiter.acts.${kind}`, { tournament: '**Club night**' })),
      ),
    );
  });
});

describe('/arbiter remove', () => {
  it('forfeits the player’s game, tells them, and does nothing without a reason or a second time', async () => {
    const club = await startClub(4);
    await club.start({ rounds: 2 });
    const [{ white: player }] = club.running();
    expectPrivate(await club.run(club.admin, 'arbiter remove', { player, reason: '.' }), says('problems.noReason'));
    expect([club.statusOf(player), club.results()]).toEqual(['playing', [null, null]]);
    expect((await act(club, 'remove', { player })).pinged).toEqual([player.id]);
    expect([club.statusOf(player), club.results()]).toEqual(['removed', ['-+', null]]);
    expectPrivate(await act(club, 'remove', { player }), problem('theyAreNotIn'));
    expect(rulingsIn(club)).toHaveLength(1);
  });

  async function startWithArbiter(options) {
    const club = await startClub(3);
    await club.start(options, [club.admin, ...club.players]);
    const isOwn = ({ white, black }) => [white, black].includes(club.admin);
    const [own, other] = [club.running().find(isOwn), club.running().find((game) => !isOwn(game))];
    const [rival, winning] = own.white === club.admin ? [own.black, 'white'] : [own.white, 'black'];
    return { club, own, other, rival, winning };
  }

  it.each(['roundrobin', 'knockout'])('gives an arbiter who plays in a %s no walkover', async (format) => {
    const { club, own, other, rival, winning } = await startWithArbiter({ format });
    expectPrivate(await rule(club, own.id, winning), says('problems.ownGame'));
    for (const player of [rival, other.white]) expectPrivate(await act(club, 'remove', { player }), problem('ownGame'));
    await club.finish(own, winning);
    expect((await act(club, 'remove', { player: rival })).ephemeral).toBe(false);
  });

  it('lets an arbiter who plays in a Swiss remove others, but not between their own two games', async () => {
    const { club, own, other, rival } = await startWithArbiter({ rounds: 2, games: 2 });
    await act(club, 'pause');
    await club.finish(own);
    expectPrivate(await act(club, 'remove', { player: rival }), problem('ownGame'));
    expect((await act(club, 'remove', { player: other.white })).ephemeral).toBe(false);
  });
});
