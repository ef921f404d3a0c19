// How the demo's computer players play: they read a game with /export, and move by pressing its keys.
import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { chooseMove } from '../computer/levels.js';
import { parseCustomId } from '../discord/message.js';
import { NO_POINT } from '../engine/bits.js';
import { currentPosition, outcomeOf } from '../engine/game.js';
import { fromOf, removalOf, toOf } from '../engine/move.js';
import { WHITE } from '../engine/position.js';
import { type NotedRecord, readRecord } from '../engine/record.js';
import type { Message, User } from '../fake-discord/model.js';
import type { StandIn } from '../fake-discord/stand-in.js';

export interface ComputerPlayer {
  readonly user: User;
  readonly level: number;
}

/** The pause before a move, in milliseconds. */
export interface Pace {
  readonly againstPerson: number;
  readonly amongThemselves: number;
}

const THINKING_MS = 50;

/** A board's first key of this kind. */
function keyOf({ buttons }: Message, kind: 'point' | 'back'): { customId: string; gameId: string } | undefined {
  const customId = buttons.find((each) => each.customId?.startsWith(`${kind}:`))?.customId;
  return customId ? { customId, gameId: parseCustomId(customId)[1] } : undefined;
}

function isNamedIn({ content }: Message, { id, name }: User): boolean {
  return content.includes(`<@${id}>`) || content.includes(`**${name}**`);
}

/** Unlike the board, a record is the same in every language. */
async function recordOf(discord: StandIn, user: User, board: Message, gameId: string): Promise<NotedRecord> {
  const reply = await (await discord.command(user, board.channel, 'export', { game: `#${gameId}` })).settled();
  discord.deleteMessage(reply);
  const read = readRecord(Buffer.from(reply.files.at(0)?.bytes ?? []).toString());
  if (!read.ok) throw new Error(`${user.name} could not read game ${gameId}: ${reply.text}`);
  return read.value;
}

/** Plays these players' turns on every board that appears. The list may grow. */
export function playGames(
  discord: StandIn,
  players: readonly ComputerPlayer[],
  pace: Pace,
  onError: (error: unknown) => void,
): void {
  /** By game: the latest board that has not been looked at. */
  const unseen = new Map<string, Message>();
  const watched = new Set<string>();

  async function takeTurn(gameId: string, seen: Message): Promise<void> {
    const seated = players.filter(({ user }) => isNamedIn(seen, user));
    if (seated.length === 0) return;
    await sleep(seated.length === 1 ? pace.againstPerson : pace.amongThemselves, undefined, { ref: false });
    let board = discord.current(seen);
    if (!board || !keyOf(board, 'point') || unseen.has(gameId)) return;
    const { game, tags } = await recordOf(discord, seated[0].user, board, gameId);
    const name = currentPosition(game).turn === WHITE ? tags.White : tags.Black;
    const mover = seated.find(({ user }) => user.name === name);
    if (!mover || outcomeOf(game)) return;

    // Half a move is left only by a try that failed.
    const back = keyOf(board, 'back');
    if (back) return void (await discord.press(mover.user, board, back.customId));
    const move = chooseMove(game, mover.level, { ms: THINKING_MS, seed: randomInt(2 ** 31) });
    for (const point of [fromOf(move), toOf(move), removalOf(move)].filter((each) => each !== NO_POINT)) {
      ({ message: board } = await discord.press(mover.user, board, game.rules.board.names[point]));
      if (!keyOf(board, 'back')) return;
    }
  }

  async function watch(gameId: string): Promise<void> {
    watched.add(gameId);
    for (let board = unseen.get(gameId); board; board = unseen.get(gameId)) {
      unseen.delete(gameId);
      const attempt = takeTurn.bind(null, gameId, board);
      // On a busy machine an answer can miss its deadline, and a person would try again too.
      await attempt().catch(attempt).catch(onError);
    }
    watched.delete(gameId);
  }

  discord.events.on('message', (message, change) => {
    const gameId = change !== 'delete' && !message.ephemeral && keyOf(message, 'point')?.gameId;
    if (!gameId) return;
    unseen.set(gameId, message);
    if (!watched.has(gameId)) void watch(gameId);
  });
}
