// The least that a bot with a picture can do: no rules, no database, no drawing and no buttons.
import { gameAt } from '../../src/engine/game.js';
import { renderBoard } from '../../src/render/board.js';
import { usualGames } from '../support/games.js';
import { serve } from './client.js';

const picture = renderBoard({ game: gameAt(usualGames(1)[0], 20), theme: 'wood' });

await serve(async (interaction) => {
  const answer = { content: 'Your turn.', files: [{ name: 'board.png', attachment: picture }] };
  if (interaction.isChatInputCommand()) await interaction.reply(answer);
  else if (interaction.isButton()) await interaction.update(answer);
});
