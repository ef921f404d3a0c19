import { parseCustomId } from '../../src/discord/message.js';
import { SECOND } from '../../src/model/time.js';
import { en } from '../support/messages.js';
import { startTestBot } from '../support/testBot.js';

/** Games of Three Men's Morris. */
const MOVES = { white: 'a1 a2 b1 b2 c1', black: 'a1 a2 b1 b2 a3 c2', draw: 'a1 a2' };

/** A bot, and a club of this many players to hold a tournament with. */
export async function startClub(size, botOptions = {}) {
  const bot = await startTestBot(botOptions);
  const { discord, channel, admin, query } = bot;
  const players = Array.from({ length: size }, (_, index) => discord.addUser(`Player ${index + 1}`));
  const userOf = (id) => discord.users.get(id);

  const club = {
    ...bot,
    players,

    /** Lets every step that follows from the last be taken, and the messages catch up. */
    async pass(ms = 5 * SECOND) {
      await bot.advance(ms);
      await bot.settle();
    },

    /** The newest message that a tournament keeps in the channel. */
    message() {
      const [{ messageId }] = query(
        "SELECT messageId FROM announcements WHERE topic ->> 'kind' = 'tournament' ORDER BY id DESC",
      );
      return discord.current({ id: messageId });
    },

    create: (options = {}, organiser = admin, place = channel) =>
      bot.run(
        organiser,
        'tournament create',
        { name: 'Club night', format: 'swiss', variant: 'three', ...options },
        place,
      ),
    tap: (user, label) => bot.press(user, club.message(), en(`tournament.buttons.${label}`)),

    async open(options = {}, entrants = players) {
      await club.create(options);
      for (const player of entrants) await club.tap(player, 'join');
      await club.pass();
    },

    async start(options = {}, entrants = players) {
      await club.open(options, entrants);
      await bot.run(admin, 'tournament start');
      await club.pass();
    },

    /** The games that are running, by table. */
    running: () =>
      query(`SELECT games.id, round, stage, games.white, games.black, channelId, messageId, clock
        FROM tournamentPairings JOIN games ON games.id = gameId JOIN boards ON boards.id = gameId
        WHERE result IS NULL ORDER BY round, "table"`).map((game) => ({
        ...game,
        clock: JSON.parse(game.clock),
        white: userOf(game.white),
        black: userOf(game.black),
        place: discord.channels.get(game.channelId),
        board: discord.current({ id: game.messageId }),
      })),

    async move({ id, white, black, place }, moves) {
      for (const [ply, move] of moves.split(' ').entries()) {
        await discord.command([white, black][ply % 2], place, 'move', { move, game: `#${id}` });
      }
      await bot.settle();
    },

    async finish(game, outcome = 'white') {
      await club.move(game, MOVES[outcome]);
      for (const player of outcome === 'draw' ? [game.white, game.black] : []) {
        await bot.run(player, 'draw', { game: `#${game.id}` }, game.place);
      }
    },

    /** Plays what is running, and waits for what follows. `outcomeOf` decides each game. */
    async playRound(outcomeOf = () => 'white') {
      for (const game of club.running()) await club.finish(game, outcomeOf(game));
      await club.pass(30 * SECOND);
    },

    /** The earlier in the list of players wins. */
    bySeed: ({ white, black }) => (players.indexOf(white) < players.indexOf(black) ? 'white' : 'black'),

    state: () => query('SELECT state, cutShortBy FROM tournaments ORDER BY createdAt, endsAt IS NULL').at(-1),
    results: () => query('SELECT result FROM tournamentPairings ORDER BY id').map(({ result }) => result),
    statusOf: ({ id }) => query('SELECT status FROM entrants WHERE userId = ?', id)[0]?.status,
    threads: () => [...discord.channels.values()].filter(({ parent, name }) => parent === channel && name !== 'spare'),
    actions: (message) => message.buttons.map(({ customId }) => parseCustomId(customId)[0]),
  };
  return club;
}
