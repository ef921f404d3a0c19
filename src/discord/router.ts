import type { AutocompleteInteraction, Interaction } from 'discord.js';
import { noteName } from '../play/accounts/names.js';
import { refuse } from '../play/problem.js';
import { noteServerInUse } from '../play/servers/presence.js';
import { actorOf } from './actor.js';
import { catchUp } from './catchUp.js';
import { byName, type Command, type ComponentHandler, type FormHandler } from './command.js';
import type { ChannelFacts } from './connection/interactions.js';
import type { ConnectionMonitor } from './connection/monitor.js';
import { Context, type Services } from './context.js';
import { DoubleTaps } from './doubleTaps.js';
import { isRejected, Undelivered } from './errors.js';
import { explain } from './explain.js';
import { parseCustomId } from './message.js';
import { Responder } from './responder.js';

type Handler<Kind extends Context> = (context: Kind, values: readonly string[]) => Promise<unknown>;

function guarded<Kind extends Context>(
  command: Command,
  handlers: Readonly<Record<string, Handler<Kind>>> = {},
): Record<string, Handler<Kind>> {
  const behindGuard =
    (handler: Handler<Kind>): Handler<Kind> =>
    (context, values) => {
      command.guard?.(context);
      return handler(context, values);
    };
  return Object.fromEntries(Object.entries(handlers).map(([name, handler]) => [name, behindGuard(handler)]));
}

/** Hands each interaction to its command, inside the one error boundary. */
export class Router {
  readonly #commands: ReadonlyMap<string, Command>;
  readonly #doubleTaps = new DoubleTaps();
  readonly #components: ReadonlyMap<string, ComponentHandler>;
  readonly #forms: ReadonlyMap<string, FormHandler>;

  constructor(
    commands: readonly Command[],
    private readonly services: Services,
    private readonly monitor: ConnectionMonitor,
  ) {
    this.#commands = new Map(commands.map((command) => [command.data.name, command]));
    this.#components = byName(commands.map((command) => guarded(command, command.components)));
    this.#forms = byName(commands.map((command) => guarded(command, command.forms)));
  }

  async handle(interaction: Interaction, channel: ChannelFacts): Promise<void> {
    const { play, delivery, webhooks, tasks } = this.services;
    const actor = actorOf(play, interaction, channel);
    const responder = new Responder(webhooks, interaction, this.monitor);
    const context = new Context(interaction, actor, channel, this.services, responder);
    if (interaction.isAutocomplete()) {
      const command = this.#commands.get(interaction.commandName);
      return responder.suggest(
        tasks.attempt(() => command?.suggest?.(context as Context<AutocompleteInteraction>)) ?? [],
      );
    }

    if (interaction.isButton() && this.#doubleTaps.isSecondHalf(interaction)) {
      // A message that has been deleted meanwhile cannot be acknowledged.
      return responder
        .acknowledge()
        .catch((error: unknown) =>
          isRejected(error) ? context.replyPrivately((t) => ({ content: t('menu.unchanged') })) : Promise.reject(error),
        );
    }

    tasks.attempt(() => {
      noteServerInUse(play, actor);
      noteName(play, actor);
    });
    await delivery.backlog.whileAnswering(actor.userId, async () => {
      try {
        await this.#dispatch(context);
      } catch (error) {
        tasks.report(error);
        if (error instanceof Undelivered) return context.admitFailure();
        await explain(context, error);
      }
      // A form takes no follow-up.
      if (!responder.hasOpenedForm) await catchUp(context);
    });
  }

  #dispatch(context: Context<Interaction>): Promise<unknown> {
    const { interaction } = context;
    if (interaction.isChatInputCommand()) {
      const command = this.#commands.get(interaction.commandName) ?? refuse('unknownButton');
      command.guard?.(context);
      return command.run(context as Context<typeof interaction>);
    }
    if (interaction.isUserContextMenuCommand()) {
      const command = [...this.#commands.values()].find(
        ({ memberMenu }) => memberMenu?.data.name === interaction.commandName,
      );
      command?.guard?.(context);
      return command?.memberMenu?.run(context as Context<typeof interaction>) ?? refuse('unknownButton');
    }
    if (interaction.isModalSubmit()) {
      const [name, ...values] = parseCustomId(interaction.customId);
      const handler = this.#forms.get(name) ?? refuse('unknownButton');
      return handler(context as Context<typeof interaction>, values);
    }
    if (!interaction.isMessageComponent()) refuse('unknownButton');
    const [name, ...values] = parseCustomId(interaction.customId);
    const handler = this.#components.get(name) ?? refuse('unknownButton');
    return handler(context as Context<typeof interaction>, values);
  }
}
