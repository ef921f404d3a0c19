import type { AutocompleteInteraction, Interaction } from 'discord.js';
import { noteName } from '../play/accounts/names.js';
import { refuse } from '../play/problem.js';
import { noteServerInUse } from '../play/servers/presence.js';
import { actorOf } from './actor.js';
import { catchUp } from './catchUp.js';
import type { Command, ComponentHandler } from './command.js';
import type { ChannelFacts } from './connection/interactions.js';
import type { ConnectionMonitor } from './connection/monitor.js';
import { Context, type Services } from './context.js';
import { DoubleTaps } from './doubleTaps.js';
import { isRejected, Undelivered } from './errors.js';
import { explain } from './explain.js';
import { parseCustomId } from './message.js';
import { Responder } from './responder.js';

/** Hands each interaction to its command, inside the one error boundary. */
export class Router {
  readonly #commands: ReadonlyMap<string, Command>;
  readonly #doubleTaps = new DoubleTaps();
  readonly #components: ReadonlyMap<string, ComponentHandler>;

  constructor(
    commands: readonly Command[],
    private readonly services: Services,
    private readonly monitor: ConnectionMonitor,
  ) {
    this.#commands = new Map(commands.map((command) => [command.data.name, command]));
    const components = commands.flatMap((command) => Object.entries(command.components ?? {}));
    this.#components = new Map(components);
    if (this.#components.size < components.length) throw new Error('Two components share a name.');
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
      return command.run(context as Context<typeof interaction>);
    }
    if (interaction.isModalSubmit()) {
      const [name, ...values] = parseCustomId(interaction.customId);
      return (
        this.#commands.get(name)?.submit?.(context as Context<typeof interaction>, values) ?? refuse('unknownButton')
      );
    }
    if (!interaction.isMessageComponent()) refuse('unknownButton');
    const [name, ...values] = parseCustomId(interaction.customId);
    const handler = this.#components.get(name) ?? refuse('unknownButton');
    return handler(context as Context<typeof interaction>, values);
  }
}
