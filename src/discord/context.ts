import { setTimeout as sleep } from 'node:timers/promises';
import type { BaseInteraction } from 'discord.js';
import type { Color } from '../engine/position.js';
import { type Translator, translatorFor } from '../locales/translator.js';
import type { Actor, Club } from '../play/club.js';
import { playerOf } from '../play/privacy.js';
import { isAllowedChannel } from '../play/servers.js';
import type { Sheet } from '../play/sheet.js';
import { isOnPrivateMessage } from './actor.js';
import type { Boards } from './boards.js';
import type { Channels } from './channels.js';
import type { Exchange, Sent } from './exchange.js';
import type { Message } from './message.js';
import type { Audience } from './payload.js';
import type { Steward } from './steward.js';
import type { Tasks } from './tasks.js';
import { boardView } from './views/board.js';

/** A message that still needs its language: the reader's if it is private, and else the server's. */
export type View = (t: Translator) => Message;

export interface Services {
  readonly club: Club;
  readonly boards: Boards;
  readonly channels: Channels;
  readonly steward: Steward;
  readonly tasks: Tasks;
}

const FIRST_STATUS_MS = 700;
const NEXT_STATUS_MS = 2000;

/** What a command works with, and its ways of answering. */
export class Context<Kind extends BaseInteraction = BaseInteraction> {
  /** A private "working…" message, which the next private answer replaces. */
  #status: Sent | undefined;

  constructor(
    readonly interaction: Kind,
    readonly actor: Actor,
    readonly services: Services,
    private readonly exchange: Exchange,
  ) {}

  get club(): Club {
    return this.services.club;
  }

  /** The user's own language. */
  get t(): Translator {
    return translatorFor(this.interaction.locale);
  }

  /** A new message for everybody; or for the user alone, in a channel where games are not allowed. */
  reply(view: View): Promise<void> {
    return isAllowedChannel(this.club, this.actor) ? this.publish(view) : this.whisper(view);
  }

  /** A new message for everybody, in any channel: a game that began there may be played out. */
  async publish(view: View): Promise<void> {
    await this.#send(view, false);
  }

  /** A new message for the user alone. */
  async whisper(view: View): Promise<void> {
    if (this.#status) await this.edit(this.#status, view);
    else await this.#send(view, true);
  }

  /** Replaces the message whose button was pressed. */
  async update(view: View): Promise<void> {
    await this.#update(view);
  }

  /** Turns the page of a private message; from anywhere else, opens one. */
  page(view: View): Promise<void> {
    return isOnPrivateMessage(this.interaction) && !this.#status ? this.update(view) : this.whisper(view);
  }

  edit(sent: Sent, view: View): Promise<void> {
    return this.exchange.edit(sent, this.#adapt(view(sent.audience.t), sent === this.#status));
  }

  /** Shows a match in a new message, which becomes its board. A puzzle's is private, to spoil it for nobody. */
  postBoard(sheet: Sheet, notify?: readonly Color[]): Promise<Sent> {
    const isPrivate = sheet.match.kind === 'puzzle';
    return this.#showBoard(sheet, isPrivate, () => this.#send((t) => boardView(sheet, t, notify), isPrivate), notify);
  }

  /** Shows a match in the message whose button was pressed. */
  updateBoard(sheet: Sheet): Promise<Sent> {
    return this.#showBoard(sheet, isOnPrivateMessage(this.interaction), () => this.#update((t) => boardView(sheet, t)));
  }

  /** Waits for slow work, with a private status message if it takes more than a moment. */
  async patiently<Value>(work: Promise<Value>, status: (t: Translator) => string): Promise<Value> {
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
        this.#status = await (isOnPrivateMessage(this.interaction) ? this.#update(view) : this.#send(view, true));
      else if (content !== shown) await this.edit(this.#status, view);
      shown = content;
    }
    return work;
  }

  #localeFor(isPrivate: boolean): string {
    return isPrivate ? this.interaction.locale : this.actor.locale;
  }

  #audience(isPrivate: boolean): Audience {
    return { t: translatorFor(this.#localeFor(isPrivate)), canAttach: this.exchange.canAttach };
  }

  #adapt(message: Message, isPrivate: boolean): Message {
    const readsText = isPrivate && message.file?.description && playerOf(this.club, this.actor.userId).textBoard;
    return readsText ? { ...message, asText: 'only' } : message;
  }

  async #send(view: View, isPrivate: boolean): Promise<Sent> {
    const audience = this.#audience(isPrivate);
    const sent = await this.exchange.send(this.#adapt(view(audience.t), isPrivate), audience, isPrivate);
    if (this.#status && !isPrivate) await this.edit(this.#status, (t) => ({ content: t('menu.done') }));
    return sent;
  }

  #update(view: View): Promise<Sent> {
    const { interaction } = this;
    if (!interaction.isMessageComponent()) throw new Error('Only a pressed message can be updated.');
    const audience = this.#audience(isOnPrivateMessage(this.interaction));
    return this.exchange.update(
      this.#adapt(view(audience.t), isOnPrivateMessage(this.interaction)),
      audience,
      interaction.message.id,
    );
  }

  async #showBoard(
    sheet: Sheet,
    isPrivate: boolean,
    send: () => Promise<Sent>,
    notified?: readonly Color[],
  ): Promise<Sent> {
    const { boards, steward } = this.services;
    try {
      return await boards.show(
        sheet,
        { channelId: this.actor.channelId, locale: this.#localeFor(isPrivate), notified },
        send,
      );
    } finally {
      steward.promptComputer(sheet.match);
    }
  }
}
