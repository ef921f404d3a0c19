import { describe, expect, it } from 'vitest';
import { DAY } from '../../src/model/time.js';
import { en, pattern, says } from '../support/messages.js';
import { expectPrivate, startTestBot } from '../support/testBot.js';

describe('everywhere', () => {
  it.each(['text', 'forum'])('plays a rated game in a thread of a %s channel', async (kind) => {
    const { discord, guild, win, white, black } = await startTestBot();
    const thread = discord.addThread(discord.addChannel(guild, 'games', kind));
    expect((await win([white, black], thread)).content).toContain('(+162)');
  });

  const away = {
    'a DM': ({ discord, white, black }) => discord.addDm(white, black),
    'a group DM': ({ discord, white, black, watcher }) => discord.addDm(white, black, watcher),
    'a server without the bot': ({ discord }) => discord.addChannel(discord.addGuild({ hasBot: false })),
  };

  it.each(Object.keys(away))(
    'plays unrated in %s, says so, and shows a timeout at the next interaction',
    async (name) => {
      const bot = await startTestBot();
      const { discord, begin, type, win, run, advance, board, boards, white, black } = bot;
      const place = away[name](bot);
      expectPrivate(await run(white, 'challenge', { rated: true }, place), says('problems.ratedNeedsServer'));
      expect((await win([white, black], place)).content).toMatch(
        pattern`${en('terms.unrated')}[\s\S]*${says('ending.wins')}`,
      );
      expect(boards(place)).toHaveLength(1);

      expect((await begin({}, [white, black], place)).content).toContain(en('board.unreachable'));
      await type('d6 f4', [white, black], place);
      await advance(3 * DAY);
      expect(board(place).content).not.toMatch(says('ending.reasons.timeout'));
      await run(black, 'help', {}, place);
      expect(board(place).content).toContain(en('ending.reasons.timeout', { loser: '**Light**' }));
      const shown = boards(place).length;
      await run(white, 'help', {}, place);
      expect(boards(place)).toHaveLength(shown);
      expect(discord.requests.filter(({ route }) => route.endsWith('Message'))).toEqual([]);
    },
  );

  it('does not play a move in another game when the one meant has timed out unseen', async () => {
    const { discord, begin, type, run, advance, query, white, black } = await startTestBot();
    const dm = discord.addDm(white, black);
    await begin({ clock: '1d' }, [white, black], dm);
    await type('d6 f4', [white, black], dm);
    await begin({}, [white, black], dm);
    await advance(DAY);
    expectPrivate(await run(white, 'move', { move: 'b4' }, dm), says('trouble.justEnded'));
    expect(query('SELECT moves FROM games WHERE id = 2')).toEqual([{ moves: '' }]);
  });

  it('keeps a game’s board and reminders in its channel when a player moves from another', async () => {
    const { discord, guild, begin, type, run, press, advance, boards, last, white, black } = await startTestBot();
    const hideout = discord.addChannel(guild);
    await begin();
    await type('d6 f4');
    await press(white, await run(white, 'move', { move: 'b4' }, hideout), '#1');
    expect(boards().map(({ content }) => content)).toEqual([
      expect.stringMatching(says('board.played', { move: '`b4`' })),
    ]);
    expect(last()).toEqual(boards()[0]);
    expect(last().pinged).toEqual([black.id]);
    await run(white, 'resign', { game: '#1' }, hideout);
    await advance(3000);
    expect([says('ending.reasons.resigned').test(last().content), last().pinged.includes(black.id)]).toEqual([
      true,
      true,
    ]);
  });

  it('keeps one server’s games, ratings and names from another', async () => {
    const { discord, begin, win, run, press, suggest, white } = await startTestBot();
    const other = discord.addChannel(discord.addGuild());
    await win();
    await begin();
    expectPrivate(await run(white, 'move', { move: 'd6' }, other), says('problems.noGame'));
    for (const name of ['board', 'replay', 'review', 'export', 'resign']) {
      expect(await suggest(white, name, { game: '' }, other)).toEqual([]);
      for (const game of ['1', '2'])
        expectPrivate(await run(white, name, { game }, other), says('problems.unknownGame'));
    }
    expect((await run(white, 'leaderboard', { variant: 'three' }, other)).content).toContain(en('leaderboard.empty'));
    expect((await run(white, 'profile', {}, other)).content).toMatch(says('profile.none'));
    expectPrivate(
      await press(white, await run(white, 'help', {}, other), { customId: 'point:2:0:d6' }),
      says('problems.unknownGame'),
    );
  });
});

describe('the text board', () => {
  it('stands in without Attach Files, and names the permission', async () => {
    const { discord, begin, type, channel } = await startTestBot();
    discord.revoke(channel, 'AttachFiles');
    await begin({ variant: 'three' });
    const board = await type('a1 b2');
    expect(board.files).toEqual([]);
    expect(board.content).toContain(
      ['3 +---+---+', '  | \\ | / |', '2 +---B---+', '  | / | \\ |', '1 W---+---+', '  a   b   c'].join('\n'),
    );
    expect(board.content).toContain(en('board.noAttachFiles'));
  });

  it('is a player’s choice, and leaves the picture to an opponent who wants it', async () => {
    const { begin, run, press, white, black } = await startTestBot();
    await press(white, await run(white, 'preferences'), says('preferences.labels.textBoard'));
    const shared = await begin();
    expect(shared.content).toContain(
      en('position.side', { color: en('colors.white'), points: en('position.noPieces'), hand: 9 }),
    );
    expect(shared.files).toHaveLength(1);
    expect((await run(white, 'rules')).files).toEqual([]);
    await press(black, await run(black, 'preferences'), says('preferences.labels.textBoard'));
    expect((await press(white, shared, 'd6')).files).toEqual([]);
  });

  it('says at the start what is missing for reminders', async () => {
    const { discord, begin, last, channel, black } = await startTestBot();
    discord.revoke(channel, 'SendMessages');
    await begin();
    expectPrivate(last(channel, black), says('challenge.noSend'));
  });
});
