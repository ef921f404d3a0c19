import type { AutocompleteInteraction, ChatInputCommandInteraction, MessageComponentInteraction } from 'discord.js';
import type { Suggestion } from '../discord/command.js';
import type { Context } from '../discord/context.js';
import { MAX_SUGGESTIONS } from '../discord/message.js';
import { gameLabel, pairingLabel } from '../discord/views/games.js';
import { AUTOMATIC } from '../discord/views/panels.js';
import type { Point } from '../engine/bits.js';
import type { Board } from '../engine/board.js';
import { BLACK, WHITE } from '../engine/position.js';
import { parseQuietMoves, QUIET_MOVES, type QuietMoves, VARIANTS, type VariantId } from '../engine/variant.js';
import type { Translator } from '../locales/translator.js';
import { en, LANGUAGES } from '../locales/translator.js';
import type { AnyGame, StudiedGame } from '../model/anyGame.js';
import type { SeatedGame } from '../model/game.js';
import type { Listing, Pairing } from '../model/listing.js';
import type { GameOptions } from '../play/lobby/terms.js';
import { gameOfMessage, gamesToWatch, runningGames } from '../play/lookup.js';
import type { PendingCommand } from '../play/problem.js';
import { refuse } from '../play/problem.js';
import { settingsOf } from '../play/servers/settings.js';
import type { Choice } from '../play/whichGame.js';
import { gamesToStudy, gameToChange, gameToStudy } from '../play/whichGame.js';
import { clockOf } from './clock.js';
import { autocompleted, choice, option } from './definitions.js';

type Slash = Context<ChatInputCommandInteraction>;

const COLOR_CHOICES = { white: WHITE, black: BLACK, random: null } as const;
const COLOR_NAMES = Object.keys(COLOR_CHOICES) as (keyof typeof COLOR_CHOICES)[];

export const variantOption = choice('variant', VARIANTS, (variant, t) => t(`variants.${variant}`));
export const colorOption = choice('color', COLOR_NAMES, (color, t) => t(`colors.${color}`));
export const flyingOption = option('Boolean', 'flying');
export const quietOption = choice('quiet', QUIET_MOVES, (moves, t) => t('termsPage.draw', { moves }));
export const positionOption = option('String', 'position');
export const gameOption = autocompleted('game');

/** Checks a value from a component's id or a choice, either of which may be older than this release. */
export function oneOf<Value extends string>(values: readonly Value[], text: string | undefined): Value {
  return values.find((value) => value === text) ?? refuse('unknownButton');
}

export function parseInteger(text: string | undefined): number {
  return /^\d{1,15}$/.test(text ?? '') ? Number(text) : refuse('unknownButton');
}

export function parsePoint({ names }: Board, name: string | undefined): Point {
  return names.indexOf(oneOf(names, name));
}

export function parseQuietChoice(text: string | undefined): QuietMoves {
  return parseQuietMoves(text) ?? refuse('unknownButton');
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
  const quiet = options.getInteger('quiet');
  return {
    variant: chosen(context, 'variant', VARIANTS),
    flying: options.getBoolean('flying'),
    quietMoves: quiet === null ? null : parseQuietChoice(String(quiet)),
    color: COLOR_CHOICES[chosen(context, 'color', COLOR_NAMES) ?? 'random'],
    control: clockOf(context),
    rated: options.getBoolean('rated'),
    position: options.getString('position'),
  };
}

/** A variant is named by its id, or by the beginning of its name. */
function variantNamed(text: string, t: Translator): VariantId | undefined {
  const plain = (name: string): string => name.toLowerCase().replaceAll('’', "'");
  const fits = VARIANTS.filter((variant) =>
    [en, t].some((language) => text.length >= 3 && plain(language(`variants.${variant}`)).startsWith(plain(text))),
  );
  return VARIANTS.find((variant) => variant === plain(text)) ?? (fits.length === 1 ? fits[0] : undefined);
}

export function gameChoice(context: Context<ChatInputCommandInteraction | AutocompleteInteraction>): Choice | null {
  const text = context.interaction.options.getString('game')?.trim();
  return text ? { text, variant: variantNamed(text, context.t) } : null;
}

export function gameFromOption(context: Slash, ...pending: PendingCommand): AnyGame {
  return gameToChange(context.play, context.actor, gameChoice(context), pending);
}

export function studiedGameFromOption(context: Slash): StudiedGame {
  return gameToStudy(context.play, context.actor, gameChoice(context));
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

function suggestGames(context: Context<AutocompleteInteraction>, games: readonly (Listing | Pairing)[]): Suggestion[] {
  const { interaction, t } = context;
  const typed = interaction.options.getFocused().trim().toLowerCase().replace(/^@/, '');
  const variant = variantNamed(typed, t);
  return games
    .map((game) => ({ game, name: 'seats' in game ? pairingLabel(game, t) : gameLabel(game, t) }))
    .filter(({ game, name }) => name.toLowerCase().includes(typed) || game.variant === variant)
    .slice(0, MAX_SUGGESTIONS)
    .map(({ game, name }) => ({ name, value: `#${game.id}` }));
}

export function suggestOnShow(context: Context<AutocompleteInteraction>): Suggestion[] {
  const { play, actor } = context;
  return suggestGames(context, [...runningGames(play, actor), ...gamesToWatch(play, actor)]);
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

/** `null` for the automatic choice. */
export function pickedLanguage(interaction: MessageComponentInteraction): string | null {
  const picked = pickedIn(interaction);
  return picked === AUTOMATIC ? null : oneOf(LANGUAGES, picked);
}

/** `undefined` if the menu was emptied. */
export function pickedIn(interaction: MessageComponentInteraction): string | undefined {
  return interaction.isAnySelectMenu() ? interaction.values.at(0) : undefined;
}
