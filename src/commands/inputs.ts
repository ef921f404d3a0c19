import type { AutocompleteInteraction, ChatInputCommandInteraction, MessageComponentInteraction } from 'discord.js';
import type { Suggestion } from '../discord/command.js';
import type { Context } from '../discord/context.js';
import { MAX_SUGGESTIONS } from '../discord/message.js';
import { gameLabel } from '../discord/views/games.js';
import { timeControlName } from '../discord/views/names.js';
import { BLACK, WHITE } from '../engine/position.js';
import { VARIANTS, type VariantId } from '../engine/variant.js';
import type { AnyGame, StudiedGame } from '../model/anyGame.js';
import { TIME_CONTROLS } from '../model/clock.js';
import type { SeatedGame } from '../model/game.js';
import type { Listing } from '../model/listing.js';
import type { GameOptions } from '../play/lobby/terms.js';
import {
  gameOfMessage,
  gamesToStudy,
  type Intent,
  resolveGame,
  resolveStudiedGame,
  runningGames,
} from '../play/lookup.js';
import { refuse } from '../play/problem.js';
import { settingsOf } from '../play/servers/settings.js';
import { autocompleted, choice, option } from './definitions.js';

type Slash = Context<ChatInputCommandInteraction>;

const COLOR_CHOICES = { white: WHITE, black: BLACK, random: null } as const;
const COLOR_NAMES = Object.keys(COLOR_CHOICES) as (keyof typeof COLOR_CHOICES)[];

export const variantOption = choice('variant', VARIANTS, (variant, t) => t(`variants.${variant}`));
export const colorOption = choice('color', COLOR_NAMES, (color, t) => t(`colors.${color}`));
export const clockOption = choice('clock', TIME_CONTROLS, timeControlName);
export const flyingOption = option('Boolean', 'flying');
export const positionOption = option('String', 'position');
export const gameOption = autocompleted('game');

/** Checks a value from a component's id or a choice, either of which may be older than this release. */
export function oneOf<Value extends string>(values: readonly Value[], text: string | undefined): Value {
  return values.find((value) => value === text) ?? refuse('unknownButton');
}

export function parseInteger(text: string | undefined): number {
  return /^\d{1,15}$/.test(text ?? '') ? Number(text) : refuse('unknownButton');
}

export function chosen<Value extends string>(
  { interaction }: Slash,
  name: string,
  values: readonly Value[],
): Value | null {
  const text = interaction.options.getString(name);
  return text === null ? null : oneOf(values, text);
}

export function variantOf(context: Slash): VariantId {
  return chosen(context, 'variant', VARIANTS) ?? settingsOf(context.play, context.actor).variant;
}

export function gameOptionsOf(context: Slash): GameOptions {
  const { options } = context.interaction;
  return {
    variant: chosen(context, 'variant', VARIANTS),
    flying: options.getBoolean('flying'),
    color: COLOR_CHOICES[chosen(context, 'color', COLOR_NAMES) ?? 'random'],
    control: chosen(context, 'clock', TIME_CONTROLS),
    rated: options.getBoolean('rated'),
    position: options.getString('position'),
  };
}

function gameChoice({ interaction }: Context<ChatInputCommandInteraction | AutocompleteInteraction>): string | null {
  return interaction.options.getString('game')?.trim() || null;
}

export function gameFromOption(
  context: Context<ChatInputCommandInteraction | AutocompleteInteraction>,
  intent: Intent,
): AnyGame {
  return resolveGame(context.play, context.actor, gameChoice(context), intent);
}

export function studiedGameFromOption(context: Slash): StudiedGame {
  return resolveStudiedGame(context.play, context.actor, gameChoice(context));
}

export function gameFromButton(context: Context<MessageComponentInteraction>, id: string | undefined): AnyGame {
  return gameOfMessage(context.play, context.actor, parseInteger(id), context.interaction.message.id);
}

/** For the buttons that only a game between two sides has. */
export function seatedGameFromButton(
  context: Context<MessageComponentInteraction>,
  id: string | undefined,
): SeatedGame {
  const game = gameFromButton(context, id);
  return game.kind === 'game' ? game : refuse('unknownButton');
}

function suggestGames({ interaction, t }: Context<AutocompleteInteraction>, games: readonly Listing[]): Suggestion[] {
  const typed = interaction.options.getFocused().trim().toLowerCase().replace(/^@/, '');
  return games
    .map((game) => ({ name: gameLabel(game, t), value: `#${game.id}` }))
    .filter(({ name }) => name.toLowerCase().includes(typed))
    .slice(0, MAX_SUGGESTIONS);
}

export function suggestRunning(context: Context<AutocompleteInteraction>): Suggestion[] {
  return suggestGames(context, runningGames(context.play, context.actor));
}

export function suggestStudied(context: Context<AutocompleteInteraction>): Suggestion[] {
  const isSearching = context.interaction.options.getFocused() !== '';
  return suggestGames(
    context,
    gamesToStudy(context.play, context.actor, isSearching ? undefined : MAX_SUGGESTIONS - 5),
  );
}
