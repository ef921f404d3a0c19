// A bot as one would first write it, with every library's defaults. It borrows only the rules from Merels.
import Sqlite from 'better-sqlite3';
import { ActionRowBuilder, type BaseMessageOptions, ButtonBuilder, ButtonStyle } from 'discord.js';
import { pointsOf } from '../../src/engine/bits.js';
import { choicesOf, type Draft, extendDraft, judge, type Step } from '../../src/engine/draft.js';
import { currentPosition, type Game, makeGame, outcomeOf, withMove } from '../../src/engine/game.js';
import { readMove } from '../../src/engine/input.js';
import { NO_MOVE } from '../../src/engine/move.js';
import { rulesOf } from '../../src/engine/variant.js';
import { serve } from './client.js';
import { drawBoard } from './plain-board.js';

interface Match {
  id: number;
  players: string[];
  game: Game;
  draft: Draft;
}

const rules = rulesOf('nine');
const db = new Sqlite(process.env.DATABASE_PATH);
db.exec('CREATE TABLE games (id INTEGER PRIMARY KEY, white TEXT, black TEXT, moves TEXT, draft INTEGER)');

function load(userId: string): Match {
  const { id, white, black, moves, draft } = db
    .prepare('SELECT * FROM games WHERE white = ? OR black = ? ORDER BY id DESC')
    .get(userId, userId) as { id: number; white: string; black: string; moves: string; draft: Draft };
  return { id, players: [white, black], game: makeGame(rules, undefined, JSON.parse(moves)), draft };
}

function advance(match: Match, { move, complete }: Step): Match {
  const [game, draft] = complete ? [withMove(match.game, move), NO_MOVE] : [match.game, move];
  db.prepare('UPDATE games SET moves = ?, draft = ? WHERE id = ?').run(JSON.stringify(game.moves), draft, match.id);
  return { ...match, game, draft };
}

function buttonRow(labels: string[]): ActionRowBuilder<ButtonBuilder> {
  return new ActionRowBuilder<ButtonBuilder>().addComponents(
    labels.map((label) => new ButtonBuilder().setCustomId(label).setLabel(label).setStyle(ButtonStyle.Primary)),
  );
}

function show({ players, game, draft }: Match): BaseMessageOptions {
  const position = currentPosition(game);
  const choices = outcomeOf(game) ? 0 : choicesOf(rules, position, draft);
  const labels = pointsOf(choices).map((point) => rules.board.names[point]);
  const components = [];
  while (labels.length > 0) components.push(buttonRow(labels.splice(0, 5)));
  return {
    content: choices === 0 ? 'The game is over.' : `<@${players[position.turn]}>, your turn.`,
    files: [{ name: 'board.png', attachment: drawBoard(game, choices) }],
    components,
  };
}

await serve(async (interaction) => {
  if (interaction.isChatInputCommand() && interaction.commandName === 'challenge') {
    const players = [interaction.user.id, interaction.options.getUser('opponent', true).id];
    db.prepare("INSERT INTO games VALUES (NULL, ?, ?, '[]', ?)").run(...players, NO_MOVE);
    return interaction.reply({ content: `<@${players[1]}>, will you play?`, components: [buttonRow(['Accept'])] });
  }
  if (!interaction.isChatInputCommand() && !interaction.isButton()) return;
  const match = load(interaction.user.id);
  if (interaction.isButton() && interaction.customId === 'Accept') return interaction.update(show(match));

  const position = currentPosition(match.game);
  const step = interaction.isButton()
    ? judge(rules, position, extendDraft(position, match.draft, rules.board.names.indexOf(interaction.customId)))
    : readMove(rules, position, interaction.options.getString('move', true), match.draft);
  if (!step.ok || match.players[position.turn] !== interaction.user.id) return interaction.reply('You cannot do that.');
  const board = show(advance(match, step.value));
  return interaction.isButton() ? interaction.update(board) : interaction.reply(board);
});
