import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandOptionChoice,
  type APIApplicationCommandSubcommandOption,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  type LocalizationMap,
} from 'discord.js';
import type { CommandData, MenuData } from '../discord/command.js';
import type { NameIn } from '../locales/keys.js';
import { en, TRANSLATIONS, type Translator } from '../locales/translator.js';

type Option = APIApplicationCommandBasicOption;
type Subcommand = APIApplicationCommandSubcommandOption;
type OptionName = NameIn<'options'>;
type Phrase = (t: Translator) => string;

function translated(phrase: Phrase): LocalizationMap {
  return Object.fromEntries(Object.entries(TRANSLATIONS).map(([locale, t]) => [locale, phrase(t)]));
}

function described(name: string, phrase: Phrase): Pick<Option, 'name' | 'description' | 'description_localizations'> {
  return { name, description: phrase(en), description_localizations: translated(phrase) };
}

/** In servers, and wherever a user who installed the app goes. */
const EVERYWHERE = {
  default_member_permissions: null,
  integration_types: [ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall],
  contexts: [InteractionContextType.Guild, InteractionContextType.BotDM, InteractionContextType.PrivateChannel],
};

export function command(name: NameIn<'commands'>, ...options: Option[] | Subcommand[]): CommandData {
  return {
    ...described(name, (t) => t(`commands.${name}`)),
    type: ApplicationCommandType.ChatInput,
    options,
    ...EVERYWHERE,
  };
}

export function memberMenu(name: NameIn<'memberMenu'>): MenuData {
  const label: Phrase = (t) => t(`memberMenu.${name}`);
  return { name: label(en), name_localizations: translated(label), type: ApplicationCommandType.User, ...EVERYWHERE };
}

export function subcommand(name: string, description: Phrase, ...options: Option[]): Subcommand {
  return { ...described(name, description), type: ApplicationCommandOptionType.Subcommand, options };
}

/** Discord wants these before the others. */
export function required(option: Option): Option {
  return { ...option, required: true };
}

export function between(option: Option, least: number, most: number): Option {
  return { ...option, min_value: least, max_value: most } as Option;
}

export function atMost(option: Option, characters: number): Option {
  return { ...option, max_length: characters } as Option;
}

/** For an option whose name means something else in another command. */
export function describedAs(option: Option, description: Phrase): Option {
  return { ...option, ...described(option.name, description) };
}

export function serverOnly(data: CommandData): CommandData {
  return {
    ...data,
    integration_types: [ApplicationIntegrationType.GuildInstall],
    contexts: [InteractionContextType.Guild],
  };
}

export function option(type: 'String' | 'Integer' | 'Boolean' | 'User' | 'Attachment', name: OptionName): Option {
  return { ...described(name, (t) => t(`options.${name}`)), type: ApplicationCommandOptionType[type] } as Option;
}

export function suggested(option: Option): Option {
  return { ...option, autocomplete: true } as Option;
}

export function autocompleted(name: OptionName, required = false): Option {
  return { ...suggested(atMost(option('String', name), 100)), required };
}

export function choice<Value extends string | number>(
  name: OptionName,
  values: readonly Value[],
  label: (value: Value, t: Translator) => string,
): Option {
  const choices = values.map(
    (value): APIApplicationCommandOptionChoice => ({
      name: label(value, en),
      name_localizations: translated((t) => label(value, t)),
      value,
    }),
  );
  const type = ApplicationCommandOptionType[typeof values[0] === 'number' ? 'Integer' : 'String'];
  return { ...option('String', name), type, choices } as Option;
}
