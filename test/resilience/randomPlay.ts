import { pick } from '../../src/computer/random.js';
import { currentPosition, legalMoves, makeNotation } from '../../src/engine/index.js';
import { replayed } from './ledger.js';

const JUNK = ['', 'x', '-1', '1.5', '9'.repeat(30), '__proto__', 'z9', '１', "' OR 1=1"];
export const NAMES_A_GAME = /^(point|back|menu|moves|leave|resign|offer|answer|rematch|replay|confirm|board):(\d+)/;

/** Three people in two servers. Each has another name in each, which gives away anything that crosses over. */
export function populate({ discord }) {
  const servers = ['North', 'South'].map((name) => {
    const guild = discord.addGuild({ name });
    const channel = discord.addChannel(guild);
    return { guild, channels: [channel, discord.addThread(channel)] };
  });
  const users = [0, 1, 2].map((number) => {
    const nicks = Object.fromEntries(servers.map(({ guild }) => [guild.id, `${guild.name}${number}`]));
    return discord.addUser(`Player${number}`, { nicks });
  });
  return { servers, users };
}

export const isLiveAndBegun = ({ isLive, reason, moves }) => isLive && !reason && moves.includes(' ');

/** Everything that people might do next, each as often as it is listed. It returns who did it, where, and the answer. */
export function actionsIn({ discord }, { servers, users }, random, { games, seen }) {
  const any = (items) => pick(random, items);
  const recent = (items) => any(items.slice(-8));
  const place = () => any(any(servers).channels);
  const command = (user, channel, name, values) => [user, channel, discord.command(user, channel, name, values)];
  const press = (user, message, customId) => [user, message.channel, discord.press(user, message, { customId })];
  const presser = (message) => (message.ephemeral ? message.origin.user : any(users));
  // Reviews are slow, and change no game.
  const idsOn = ({ buttons }) =>
    buttons.flatMap(({ customId, disabled }) => (disabled ? [] : customId)).filter((id) => !id.startsWith('review'));
  const number = () => (random() < 0.7 ? { game: `#${1 + Math.floor(random() * (games.length + 1))}` } : {});

  const challenge = () =>
    command(any(users), place(), 'challenge', {
      opponent: any([undefined, ...users]),
      variant: any(['three', 'three', 'six', 'nine', 'lasker', 'morabaraba']),
      clock: any(['3+2', '15+10', '1d', '14d']),
      rated: random() < 0.9,
    });
  const onButton = (choose, distort) => () => {
    const message = choose(seen.filter((each) => idsOn(each).length > 0));
    const id = message && distort(any(idsOn(message)), message);
    return id ? press(presser(message), message, id) : challenge();
  };
  const malformed = (id) => {
    const parts = id.split(':');
    const at = Math.floor(random() * parts.length);
    return (random() < 0.3 ? parts.slice(0, at + 1) : parts.with(at, any(JUNK))).join(':').slice(0, 100);
  };
  const fromOtherServer = (_, { channel }) => {
    const ids = seen.filter((other) => other.channel.guild !== channel.guild).flatMap(idsOn);
    return any(ids.filter((id) => NAMES_A_GAME.test(id) || id.startsWith('accept')));
  };
  const inGame =
    (act, among = games) =>
    () => {
      const row = recent(among.filter(({ reason }) => !reason));
      if (!row) return challenge();
      const played = replayed(row);
      const mover = discord.users.get([row.white, row.black][currentPosition(played).turn]);
      const move = makeNotation(played.rules.board, any(legalMoves(played.rules, currentPosition(played))));
      return act({ row, mover, move, channel: discord.channels.get(row.channelId), game: `#${row.id}` });
    };
  const tap = inGame(({ row, mover }) => {
    const board = discord.current({ id: row.messageId });
    return board ? press(mover, board, any(idsOn(board))) : challenge();
  });

  const accept = () => {
    const open = seen.filter(
      (each) => /^(accept|answer)/.test(each.buttons[0]?.customId) && discord.current(each) === each,
    );
    const message = any(open.slice(-2));
    if (!message) return challenge();
    return press(discord.users.get(message.pinged[0]) ?? any(users), message, message.buttons[0].customId);
  };

  const type = ({ mover, channel, move, game }) => command(mover, channel, 'move', { move, game });

  const weighted = [
    [2, challenge],
    [4, accept],
    [8, inGame(type)],
    [8, tap],
    [2, inGame(({ mover, channel, game }) => command(mover, channel, any(['draw', 'undo', 'resign']), { game }))],
    [2, inGame(({ move }) => command(any(users), place(), 'move', { move: any([move, move, 'z9']), ...number() }))],
    [
      4,
      onButton(
        (messages) => recent(messages.filter(({ files }) => files.length === 0)),
        (id) => id,
      ),
    ],
    [3, onButton(recent, (id) => id)],
    [2, onButton(any, (id) => id)],
    [2, onButton(recent, malformed)],
    [1, onButton(recent, fromOtherServer)],
    [2, () => command(any(users), place(), any(['board', 'draw', 'undo', 'resign', 'export']), number())],
    [1, () => command(any(users), place(), any(['games', 'profile', 'leaderboard']))],
  ];
  return {
    anything: weighted.flatMap(([weight, action]) => Array(weight).fill(action)),
    liveMove: inGame(type, games.filter(isLiveAndBegun)),
  };
}
