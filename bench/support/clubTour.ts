import { parseCustomId } from '../../src/discord/message.js';
import type { Guild, Message, Role, User } from '../../src/fake-discord/model.js';
import { PATIENCE_MS, type Party, type Visitor } from './visitor.js';

function actionOf({ buttons }: Message): string[] {
  return [...parseCustomId(buttons[0]?.customId ?? '')];
}

/** Waits for a message that the bot sends after this one, and whose first button has this name. */
export function nextMessage(
  { discord, channel }: Visitor,
  after: Message,
  name: string,
  viewer: User,
): Promise<Message> {
  const places = (): Message[] =>
    [...discord.channels.values()]
      .filter((place) => place === channel || place.parent === channel)
      .flatMap((place) => discord.messages(place, viewer));
  const isNext = (message: Message): boolean => BigInt(message.id) > BigInt(after.id) && actionOf(message)[0] === name;
  return discord.waitFor(() => places().find(isNext), PATIENCE_MS);
}

async function setUpClub(visitor: Visitor, [host]: Party): Promise<void> {
  const guild = visitor.channel.guild as Guild;
  const addRole = (name: string): Role => visitor.discord.addRole(guild, name);
  visitor.discord.grant(guild, 'ManageRoles');
  const panel = await visitor.run(host, 'settings');
  const open = (page: string): Promise<Message> => visitor.press(host, panel, { customId: `settings:${page}` }, page);
  const club = await open('club');
  await visitor.select(host, club, 'arbiterRole', addRole('Arbiters'));
  await visitor.press(host, club, { customId: 'everyoneOrganises:on' });
  await visitor.answerButton(host, club, 'timeZone', 'Europe/London');
  // The server has a zone by now, so no request is waiting for one.
  await visitor.answerButton(host, club, 'tournamentZone', 'Nowhere', 'unknown');
  const terms = await open('terms');
  await visitor.select(host, terms, 'quietMoves', '50');
  await visitor.answerButton(host, terms, 'typeClock', '3d');
  const news = await open('news');
  await visitor.select(host, news, 'newsChannel');
  await visitor.select(host, news, 'championRole', addRole('Champion'));
  await visitor.press(host, news, { customId: 'newsSwitch:postsPuzzle:off' });
  await visitor.press(host, news, { customId: 'newsRetry' });
  const lobby = await open('lobby');
  await visitor.select(host, lobby, 'setPlayRole', addRole('Looking for a game'));
  await visitor.select(host, lobby, 'setPlayPings', '60');
}

/** Whoever has White moves first, and then the host resigns. */
async function playBriefly(visitor: Visitor, [host, guest]: Party): Promise<void> {
  const { ephemeral } = await visitor.discord
    .command(host, visitor.channel, 'move', { move: 'a1' })
    .then(({ message }) => message);
  await visitor.typeMoves([guest, host], ephemeral ? 'a1 a4' : 'a4');
  await visitor.run(host, 'resign', {}, 'a rated game');
}

async function findGames(visitor: Visitor, party: Party): Promise<void> {
  const [host, guest] = party;
  const panel = await visitor.press(host, await visitor.run(host, 'settings'), { customId: 'postPlayPanel' });
  await visitor.press(guest, panel, { customId: 'playRole' });
  for (const name of ['play', 'challenge']) await visitor.suggest(host, name, 'clock');
  await visitor.run(host, 'play', {}, 'that waits');
  const [, gameId] = actionOf(await visitor.press(guest, panel, { customId: 'play' }, 'that seats'));
  const running = await visitor.run(guest, 'watch');
  for (const customId of ['watch:0', `gamesOf:${host.id}:0`, `look:${gameId}`])
    await visitor.press(guest, running, { customId });
  await playBriefly(visitor, party);

  await visitor.run(host, 'challenge', {}, 'open');
  const hint = await nextMessage(visitor, await visitor.run(guest, 'challenge', {}, 'that matches'), 'instead', guest);
  await visitor.press(guest, hint, hint.buttons[0].label);
  await nextMessage(visitor, hint, 'point', guest);
  await playBriefly(visitor, party);
  await visitor.useMemberMenu(host, 'Profile', guest);
  await visitor.press(guest, await visitor.useMemberMenu(guest, 'Challenge', host), 'Cancel');
}

async function holdTournament(visitor: Visitor, [host, guest]: Party): Promise<void> {
  const admin = visitor.discord.addUser('Admin', { manager: true });
  const reason = 'A tour';
  const created = await visitor.run(admin, 'tournament create', { name: 'Club night', format: 'swiss' });
  const message = await nextMessage(visitor, created, 'join', admin);
  const [, id] = actionOf(message);
  await visitor.press(host, message, 'Join');
  await visitor.press(guest, message, { customId: `checkIn:${id}` });
  const board = await nextMessage(visitor, await visitor.run(admin, 'tournament start'), 'point', admin);
  for (const customId of [`myGame:${id}`, `standings:${id}:0`]) await visitor.press(host, message, { customId });
  await visitor.suggest(host, 'tournament standings', 'tournament');
  for (const name of ['standings', 'export']) await visitor.run(host, `tournament ${name}`);
  await visitor.run(admin, 'arbiter pause', { reason });
  await visitor.run(admin, 'arbiter resume', { reason });
  // Or it would end with its only game.
  await visitor.run(admin, 'arbiter pause', { reason });
  await visitor.run(admin, 'arbiter result', { game: `#${actionOf(board)[1]}`, result: 'draw', reason });
  await visitor.suggest(admin, 'arbiter result', 'game');
  await visitor.press(host, message, { customId: `withdraw:${id}:yes` });
  await visitor.run(admin, 'arbiter remove', { player: guest, reason });
  const question = await visitor.run(admin, 'tournament cancel');
  await visitor.press(admin, question, { customId: `cancelTournament:${id}` });
}

/** They leave no game running. */
export const CLUB_STOPS = [setUpClub, findGames, holdTournament];
