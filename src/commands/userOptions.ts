import type {
  ChatInputCommandInteraction,
  MessageComponentInteraction,
  UserContextMenuCommandInteraction,
} from 'discord.js';
import { displayName } from '../discord/actor.js';
import type { Context, View } from '../discord/context.js';
import { lines } from '../discord/markdown.js';
import { userName } from '../discord/views/names.js';
import type { Translator } from '../locales/translator.js';
import { refuse } from '../play/problem.js';

export interface NamedUser {
  readonly id: string;
  readonly name: string;
  readonly isBot: boolean;
}

export function userFromOption(
  { interaction }: Context<ChatInputCommandInteraction>,
  option: string,
): NamedUser | null {
  const user = interaction.options.getUser(option);
  return user && { id: user.id, name: displayName(user, interaction.options.getMember(option)), isBot: user.bot };
}

export function userFromMenu({ interaction }: Context<UserContextMenuCommandInteraction>): NamedUser {
  const { targetUser: user, targetMember } = interaction;
  return { id: user.id, name: displayName(user, targetMember), isBot: user.bot };
}

export function userFromPick({ interaction }: Context<MessageComponentInteraction>): NamedUser {
  if (!interaction.isUserSelectMenu()) refuse('unknownButton');
  const user = interaction.users.first() ?? refuse('unknownButton');
  return { id: user.id, name: displayName(user, interaction.members.get(user.id) ?? null), isBot: user.bot };
}

/** Acts on the user in each option that was given. Gives the panel, under a line on what came of each. */
export function actOnUsers<Outcome>(
  context: Context<ChatInputCommandInteraction>,
  actions: Readonly<Record<string, (userId: string) => Outcome>>,
  report: (outcome: Outcome, name: string, t: Translator) => string,
  panel: View,
): View {
  const done = Object.entries(actions).flatMap(([option, act]) => {
    const user = userFromOption(context, option);
    return user ? { outcome: act(user.id), name: user.name } : [];
  });
  return (t) => {
    const message = panel(t);
    const reports = done.map(({ outcome, name }) => report(outcome, userName(name), t));
    return { ...message, content: lines(...reports, message.content) };
  };
}
