import type { Game } from '../../src/engine/game.js';
import { makeNotation } from '../../src/engine/notation.js';
import type { Reply } from '../../src/fake-discord/interactions.js';
import type { Channel, Message, User } from '../../src/fake-discord/model.js';
import type { StandIn } from '../../src/fake-discord/stand-in.js';
import { filledIn } from '../../test/support/answers.js';

export type Way = 'typed' | 'tapped';

/** A refusal is cheap, so it must never be timed as if it were a board. */
export async function boardOf(discord: StandIn, answer: Promise<Reply>): Promise<Message> {
  const message = await filledIn(discord, answer);
  if (message.ephemeral || message.files.length !== 1) throw new Error(`Not a board: ${message.content}`);
  return message;
}

/** Two people who play a scripted game through the stand-in. */
export class Pairing {
  board!: Message;
  /** Needed straight after another game, when the bot would ask which is meant. */
  named: { game?: string } = {};

  constructor(
    private readonly discord: StandIn,
    readonly channel: Channel,
    readonly script: Game,
    public ply = 0,
    readonly players: readonly [User, User] = [discord.addUser('Light'), discord.addUser('Dark')],
  ) {}

  get isOver(): boolean {
    return this.ply === this.script.moves.length;
  }

  /** Starts the game by a challenge. */
  async begin(): Promise<void> {
    const [white, black] = this.players;
    const { message } = await this.discord.command(white, this.channel, 'challenge', {
      opponent: black,
      color: 'white',
    });
    this.board = await boardOf(this.discord, this.#press(black, message, 'Accept'));
    this.ply = 0;
  }

  /** Takes up a game that is already in the database. */
  async resume(): Promise<void> {
    this.board = await boardOf(this.discord, this.discord.command(this.players[0], this.channel, 'board'));
  }

  /** Plays the next turn, and gives the boards that answer it: one if typed, and one for each point if tapped. */
  async move(way: Way): Promise<Message[]> {
    const player = this.players[this.ply % 2];
    const move = makeNotation(this.script.rules.board, this.script.moves[this.ply++]);
    const boards: Message[] = [];
    for (const step of way === 'typed' ? [move] : move.split(/[-x]/)) {
      const answer =
        way === 'typed'
          ? this.discord.command(player, this.channel, 'move', { move, ...this.named })
          : this.#press(player, this.board, step);
      this.board = await boardOf(this.discord, answer);
      boards.push(this.board);
    }
    return boards;
  }

  /** The floor sends no buttons, and answers any press. */
  #press(user: User, message: Message, label: string): Promise<Reply> {
    return this.discord.press(user, message, message.buttons.length > 0 ? label : { customId: label });
  }
}
