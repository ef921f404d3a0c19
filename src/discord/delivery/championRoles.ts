import { RESTJSONErrorCodes } from 'discord.js';
import type { RoleGrant } from '../../model/news.js';
import type { PlayContext } from '../../play/context.js';
import { dueGrants, grantOf, grantsIn, noteGrantSettled } from '../../play/seasons/championRole.js';
import { hasCode, isRejected } from '../errors.js';
import type { Roles } from '../roles.js';
import type { Tasks } from '../tasks.js';
import { type Attempt, Backlog, type DiscordState } from './backlog.js';
import { Rotation } from './rotation.js';

/** Gives the champion's role and takes it back, until Discord has done so. */
export class ChampionRoles {
  readonly backlog: Backlog;
  readonly #due: Rotation;
  /** Of users who have erased their data, which must be gone from the disk at once. */
  readonly #erased = new Map<number, RoleGrant>();

  constructor(
    private readonly play: PlayContext,
    private readonly roles: Roles,
    private readonly tasks: Tasks,
    discord: DiscordState,
  ) {
    const sender = {
      routeOf: (id: number) => {
        const grant = this.#grantOf(id);
        // A server's roles share one rate limit, as a channel's messages do.
        return grant && { channelId: grant.scopeId, fallbackId: null };
      },
      isSending: () => false,
      deliver: (id: number) => this.#deliver(id),
    };
    this.backlog = new Backlog(sender, discord, tasks, play.time.monotonic);
    this.#due = new Rotation((after, limit) => dueGrants(play, after, limit));
  }

  runRound(): void {
    this.backlog.addMissing(this.#due.next());
    this.backlog.run();
  }

  /** Forgets the back-off of those that Discord has refused. */
  retryIn(scopeId: string): void {
    for (const { id } of grantsIn(this.play, scopeId)) this.backlog.remove(id);
  }

  takeFromErased(grants: readonly RoleGrant[]): void {
    for (const grant of grants) {
      this.#erased.set(grant.id, { ...grant, month: null });
      this.backlog.add(grant.id, false);
    }
  }

  #grantOf(id: number): RoleGrant | undefined {
    return this.#erased.get(id) ?? grantOf(this.play, id);
  }

  async #deliver(id: number): Promise<Attempt> {
    const grant = this.#grantOf(id);
    if (!grant) return 'done';
    const isSettled = await this.#apply(grant);
    if (this.#erased.get(id) === grant) this.#erased.delete(id);
    if (!isSettled) return 'rejected';
    noteGrantSettled(this.play, grant);
    return 'done';
  }

  /** Says whether there is nothing more to do. */
  async #apply({ scopeId, userId, roleId, month }: RoleGrant): Promise<boolean> {
    const obstacle = this.roles.obstacleTo(scopeId, roleId);
    if (obstacle === 'gone') return true;
    // A role that has gained permissions is no longer given, but is still taken back.
    if (obstacle && !(obstacle === 'powerful' && month === null)) return false;
    try {
      await (month === null ? this.roles.take(scopeId, userId, roleId) : this.roles.give(scopeId, userId, roleId));
      return true;
    } catch (error) {
      if (hasCode(error, RESTJSONErrorCodes.UnknownMember, RESTJSONErrorCodes.UnknownRole)) return true;
      if (!isRejected(error)) throw error;
      this.tasks.report(error);
      return false;
    }
  }
}
