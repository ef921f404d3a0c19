import { setTimeout as sleep } from 'node:timers/promises';
import type { APIModalInteractionResponseCallbackData, BaseInteraction } from 'discord.js';
import type { Color } from '../engine/position.js';
import { type Translator, translatorFor } from '../locales/translator.js';
import { type AnyGame, hasPrivateBoard, isBetweenPeople } from '../model/anyGame.js';
import type { InSight } from '../model/sight.js';
import { preferencesOf } from '../play/accounts/preferences.js';
import type { Actor, PlayContext } from '../play/context.js';
import { isAllowedChannel } from '../play/servers/settings.js';
import { snapshotOf } from '../play/snapshot.js';
import { isOnPrivateMessage, ownLocale, pressedMessage } from './actor.js';
import type { Channels } from './channels.js';
import type { ChannelFacts } from './connection/interactions.js';
import type { Announcer } from './delivery/announcer.js';
import type { BoardDelivery } from './delivery/boardDelivery.js';
import type { ChampionRoles } from './delivery/championRoles.js';
import type { Tidier } from './delivery/tidier.js';
import type { Message } from './message.js';
import type { Audience } from './payload.js';
import type { Responder } from './responder.js';
import type { Roles } from './roles.js';
import type { Sight } from './sight.js';
import type { Tasks } from './tasks.js';
import { boardView } from './views/board.js';
import { localeForBoard } from './views/language.js';
import type { Sent, Webhooks } from './webhooks.js';

/** A message that still needs its language: the reader's if it is private, and else the server's. */
export type View = (t: Translator) => Message;

export interface Services {
  readonly play: PlayContext;
  readonly delivery: BoardDelivery;
  readonly tidier: Tidier;
  readonly announcer: Announcer;
  readonly channels: Channels;
  readonly roles: Roles;
  readonly championRoles: ChampionRoles;
  readonly sight: Sight;
  readonly webhooks: Webhooks;
  readonly tasks: Tasks;
}

const FIRST_STATUS_MS = 700;
const NEXT_STATUS_MS = 2000;

/** What a command works with, and its ways of answering. */
export class Context<Kind extends BaseInteraction = BaseInteraction> {
  /** A private "working…" message, which the next private answer replaces. */
  #status: Sent | undefined;
  readonly #shown: number[] = [];

  constructor(
    readonly interaction: Kind,
    readonly actor: Actor,
    readonly channel: ChannelFacts,
    readonly services: Services,
    private readonly responder: Responder,
  ) {}

  get play(): PlayContext {
    return this.services.play;
  }

  /** The user's own language. */
  get t(): Translator {
    return translatorFor(this.#localeFor(true));
  }

  /** The channels that the user can see. */
  inSight(): InSight {
    return this.services.sight.ofActor(this.actor, this.interaction.member);
  }

  /** A new message for everybody; or for the user alone, in a channel where games are not allowed. */
  async reply(view: View): Promise<void> {
    await (isAllowedChannel(this.play, this.actor) ? this.replyPublicly(view) : this.replyPrivately(view));
  }

  /** In any channel: a game that began there may be played out. */
  replyPublicly(view: View, locale?: string): Promise<Sent> {
    return this.#send(view, false, locale);
  }

  async replyPrivately(view: View): Promise<void> {
    if (!this.#status) return void (await this.#send(view, true));
    await this.edit(this.#status, view);
    this.#status = undefined;
  }

  /** A private message that is to be edited later. */
  openPrivately(view: View): Promise<Sent> {
    return this.#send(view, true);
  }

  /** Replaces the message whose button was pressed. */
  update(view: View, locale?: string): Promise<Sent> {
    const { interaction } = this;
    const pressed = pressedMessage(interaction);
    if (!pressed) throw new Error('Only a pressed message can be updated.');
    const isPrivate = isOnPrivateMessage(interaction);
    const audience = this.#audience(isPrivate, locale);
    return this.responder.update(this.#render(view, audience, isPrivate), audience, pressed.id);
  }

  /** Turns the page of a private message; from anywhere else, opens one. */
  async showPage(view: View): Promise<void> {
    await (isOnPrivateMessage(this.interaction) && !this.#status ? this.update(view) : this.replyPrivately(view));
  }

  /** Takes away the private message whose button was pressed, so that the board is at the bottom again. */
  async closePage(): Promise<void> {
    if (!isOnPrivateMessage(this.interaction)) return;
    await this.responder.deletePressed();
    this.#status = undefined;
  }

  edit(sent: Sent, view: View): Promise<void> {
    return this.services.webhooks.edit(sent, this.#render(view, sent.audience, sent.isPrivate));
  }

  /** Shows a game in a new message, which becomes its board. `pinged` holds the sides to notify. */
  postBoard(game: AnyGame, pinged: readonly Color[] = []): Promise<Sent> {
    const isPrivate = hasPrivateBoard(game);
    return this.#showBoard(game, isPrivate, pinged, (view, locale) => this.#send(view, isPrivate, locale));
  }

  postPrivateCopy(game: AnyGame): Promise<Sent> {
    return this.#showBoard(game, true, [], (view) => this.#send(view, true));
  }

  /** Shows a game in the message whose button was pressed. */
  updateBoard(game: AnyGame): Promise<Sent> {
    return this.#showBoard(game, isOnPrivateMessage(this.interaction), [], (view, locale) => this.update(view, locale));
  }

  openForm(form: APIModalInteractionResponseCallbackData): Promise<void> {
    return this.responder.openForm(form);
  }

  hasShown(id: number): boolean {
    return this.#shown.includes(id);
  }

  /** Waits for slow work, with a private status message if it takes more than a moment. */
  async withProgress<Value>(work: Promise<Value>, status: (t: Translator) => string): Promise<Value> {
    const settled = Promise.allSettled([work]);
    let shown = '';
    for (
      let wait = FIRST_STATUS_MS;
      !(await Promise.race([settled, sleep(wait, false, { ref: false })]));
      wait = NEXT_STATUS_MS
    ) {
      const content = status(this.t);
      const view: View = () => ({ content });
      if (!this.#status)
        this.#status = await (isOnPrivateMessage(this.interaction) ? this.update(view) : this.#send(view, true));
      else if (content !== shown) await this.edit(this.#status, view);
      shown = content;
    }
    return work;
  }

  /** After an answer has failed: leaves no message that says "working…" for ever. */
  async admitFailure(): Promise<void> {
    const { placeholder } = this.responder;
    const waiting = placeholder?.how === 'deferred' ? placeholder : this.#status;
    if (waiting) await this.edit(waiting, (t) => ({ content: t('trouble.notSent') }));
  }

  #localeFor(isPrivate: boolean): string {
    return isPrivate ? ownLocale(this.play, this.interaction) : this.actor.locale;
  }

  #audience(isPrivate: boolean, locale = this.#localeFor(isPrivate)): Audience {
    return { t: translatorFor(locale), canAttach: this.responder.canAttach };
  }

  #render(view: View, { t }: Audience, isPrivate: boolean): Message {
    const message = view(t);
    const readsText = isPrivate && message.file?.description && preferencesOf(this.play, this.actor.userId).textBoard;
    return readsText ? { ...message, asText: 'only' } : message;
  }

  async #send(view: View, isPrivate: boolean, locale?: string): Promise<Sent> {
    const audience = this.#audience(isPrivate, locale);
    const sent = await this.responder.send(this.#render(view, audience, isPrivate), audience, isPrivate);
    if (this.#status && !isPrivate) await this.replyPrivately((t) => ({ content: t('menu.done') }));
    return sent;
  }

  async #showBoard(
    game: AnyGame,
    isPrivate: boolean,
    wanted: readonly Color[],
    send: (view: View, locale: string) => Promise<Sent>,
  ): Promise<Sent> {
    const { delivery } = this.services;
    const { userId, channelId, fallbackId } = this.actor;
    const snapshot = snapshotOf(this.play, game);
    const locale = isPrivate ? this.#localeFor(true) : localeForBoard(snapshot, this.actor.locale);
    // The game's own board, which follows a copy, does the pinging.
    const pinged = snapshot.canPost && snapshot.board.channelId !== channelId && isBetweenPeople(game) ? [] : wanted;
    const viewer = { userId, channelId, fallbackId, locale, pinged };
    this.#shown.push(game.id);
    try {
      return await delivery.answer(snapshot, viewer, () => send((t) => boardView(snapshot, t, pinged), locale));
    } catch (error) {
      const { placeholder } = this.responder;
      if (placeholder && delivery.usePlaceholder(snapshot, viewer, placeholder)) this.responder.placeholder = undefined;
      throw error;
    }
  }
}
