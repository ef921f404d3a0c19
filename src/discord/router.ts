import type { BaseInteraction, Interaction, REST } from 'discord.js';
import { noteName } from '../play/club.js';
import { unannouncedGames } from '../play/lookup.js';
import { Refused, refuse } from '../play/problem.js';
import { loadSheet } from '../play/sheet.js';
import { actorOf } from './actor.js';
import type { Command, Control, Suggestion } from './command.js';
import { Context, type Services } from './context.js';
import { Undelivered } from './errors.js';
import { Exchange } from './exchange.js';
import { parseCustomId } from './message.js';
import { problemView } from './views/problem.js';

const ENDINGS_SHOWN_AT_ONCE = 3;

/** Hands each interaction to its command, inside the one error boundary. */
export class Router {
  readonly #commands: ReadonlyMap<string, Command>;
  readonly #controls: ReadonlyMap<string, Control>;

  constructor(
    commands: readonly Command[],
    private readonly services: Services,
    private readonly rest: REST,
  ) {
    this.#commands = new Map(commands.map((command) => [command.data.name, command]));
    const controls = commands.flatMap((command) => Object.entries(command.controls ?? {}));
    this.#controls = new Map(controls);
    if (this.#controls.size < controls.length) throw new Error('Two controls share a name.');
  }

  async handle(interaction: Interaction, parentId: string | null, now: number): Promise<void> {
    const { services } = this;
    const actor = actorOf(interaction, parentId, now);
    const exchange = new Exchange(this.rest, interaction);
    const contextFor = <Kind extends BaseInteraction>(kind: Kind): Context<Kind> =>
      new Context(kind, actor, services, exchange);

    if (interaction.isAutocomplete()) {
      const suggest = (): Suggestion[] | undefined =>
        this.#commands.get(interaction.commandName)?.suggest?.(contextFor(interaction));
      return exchange.suggest(services.tasks.attempt(suggest) ?? []);
    }

    services.tasks.attempt(() => noteName(services.club, actor));
    const context = contextFor(interaction);
    try {
      await this.#dispatch(context);
    } catch (error) {
      if (error instanceof Undelivered) throw error;
      services.tasks.report(error);
      await context.whisper((t) =>
        error instanceof Refused ? problemView(error.problem, actor.realmId, t) : { content: t('trouble.unexpected') },
      );
    }
    await showUnseenEndings(context);
  }

  #dispatch(context: Context<Interaction>): Promise<unknown> {
    const { interaction } = context;
    if (interaction.isChatInputCommand()) {
      const command = this.#commands.get(interaction.commandName) ?? refuse('unknownButton');
      return command.run(context as Context<typeof interaction>);
    }
    if (!interaction.isMessageComponent()) refuse('unknownButton');
    const [name, ...values] = parseCustomId(interaction.customId);
    const control = this.#controls.get(name) ?? refuse('unknownButton');
    return control(context as Context<typeof interaction>, values);
  }
}

/** Catches a player up on games that ended here while the bot could not say so. */
async function showUnseenEndings(context: Context): Promise<void> {
  const { club, actor } = context;
  const unseen = unannouncedGames(club, actor).filter(({ channelId }) => channelId === actor.channelId);
  for (const { id } of unseen.slice(0, ENDINGS_SHOWN_AT_ONCE)) {
    const sheet = loadSheet(club, id, actor.now);
    if (sheet?.match.unannounced && !context.services.boards.isSending(id)) await context.postBoard(sheet);
  }
}
