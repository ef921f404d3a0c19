export const REASON = 'An engine was used';

/** Admin's ruling on a game. */
export function rule(bot, id, result, { by = bot.admin, reason = REASON, place = bot.channel } = {}) {
  return bot.run(by, 'arbiter result', { game: `#${id}`, result, reason }, place);
}

/** The rulings that everybody can read in a channel. */
export function rulingsIn({ discord, channel }, place = channel) {
  return discord.messages(place).filter(({ content, ephemeral }) => !ephemeral && content.startsWith('⚖️'));
}

/** All that results add up to in a server, in a form that two servers can share. */
export function booksOf({ query }, guild) {
  const onLadder = (table, columns, order) =>
    query(
      `SELECT ${columns} FROM ${table} JOIN ladders ON id = ladderId WHERE scopeId = ? ORDER BY ${order}`,
      guild.id,
    );
  const inScope = (table, columns) =>
    query(`SELECT ${columns} FROM ${table} WHERE scopeId = ? ORDER BY 1, 2`, guild.id);
  return {
    ratings: onLadder('ratings', 'userId, variant, rating, deviation, volatility, playedAt, history, agesAt', '1, 2'),
    standings: onLadder('standings', 'userId, variant, season, score, wins, draws, losses, hidden', '1, 2, 3'),
    tallies: onLadder('tallies', 'variant, season, score, players', '1, 2, 3').filter(({ players }) => players !== 0),
    pairings: onLadder('pairings', 'player, opponent, season, games, wins', '1, 2, 3'),
    members: inScope('members', 'userId, wins, draws, losses, streak').filter(
      (row) => row.wins + row.draws + row.losses,
    ),
    rivals: inScope('rivals', 'userId, rivalId, wins, draws, losses'),
  };
}

export async function openClubPage({ run, press, admin }) {
  return press(admin, await press(admin, await run(admin, 'settings'), 'settings'), 'settings:club');
}
