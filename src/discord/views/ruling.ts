import { COLORS, type Color } from '../../engine/position.js';
import type { Translator } from '../../locales/translator.js';
import { isUser } from '../../model/players.js';
import type { Act, RatingEffect, Ruling, Verdict } from '../../model/ruling.js';
import type { PlayContext } from '../../play/context.js';
import { loadSnapshot, seatOf } from '../../play/snapshot.js';
import { aside, bold, dotted, escapeText, lines } from '../markdown.js';
import type { Message } from '../message.js';
import { gameLink } from './links.js';
import { address, colorName, STONES, userName } from './names.js';

/** What a ruling says in people's own words, any of which AutoMod may block. */
interface Words {
  readonly arbiter: string;
  readonly players: readonly string[];
  readonly tournament: string;
  readonly reason: string | false;
}

/** `isHome` is whether it goes to the channel of its game or tournament. Only there does it ping. */
export function rulingView(play: PlayContext, ruling: Ruling, isHome: boolean, t: Translator): Message {
  const { act, scopeId, arbiterName, reason } = ruling;
  // The last board of a game that was still running has pinged them.
  const mayPing = isHome && !(act.kind === 'result' && act.previous === 'running');
  const called = ruling.players.map((id) => {
    const seat = seatOf(play, id, scopeId);
    return address({ id, pings: mayPing && isUser(id) && seat.pings }, userName(seat.name ?? t('names.anonymous')));
  });
  const named: Words = {
    arbiter: arbiterName === null ? t('arbiter.someone') : userName(arbiterName),
    players: called.map(({ text }) => text),
    tournament: userName((act.kind === 'result' ? act.round?.tournament : act.tournament) ?? ''),
    reason: reason !== null && t('arbiter.reason', { reason: escapeText(reason) }),
  };
  const unnamed: Words = {
    ...named,
    arbiter: t('arbiter.someone'),
    players: called.map(({ text, ping }, color) =>
      ping.length > 0 ? text : act.kind === 'remove' ? t('arbiter.aPlayer') : colorName(color as Color, t),
    ),
    tournament: t('arbiter.aTournament'),
  };
  const write = (words: Words): Message => ({
    content: `⚖️ ${rulingText(play, act, words, t)}`,
    ping: called.flatMap(({ ping }) => ping),
  });
  const bare = (): Message => write({ ...unnamed, reason: aside(t('arbiter.reasonBlocked')) });
  return { ...write(named), withoutNames: () => ({ ...write(unnamed), withoutNames: bare }) };
}

function rulingText(play: PlayContext, act: Act, words: Words, t: Translator): string {
  const { arbiter, players, tournament, reason } = words;
  if (act.kind !== 'result')
    return lines(t(`arbiter.acts.${act.kind}`, { arbiter, tournament, player: players[0] ?? '' }), reason);
  const { gameId, round, verdict, previous, ratings } = act;
  const snapshot = gameId === null ? undefined : loadSnapshot(play, gameId);
  // A board that is still to be replaced by the last one would leave a dead link, so that leads to the channel.
  const board = snapshot?.board.notice === 'ending' ? { ...snapshot.board, messageId: null } : snapshot?.board;
  const game = snapshot && board ? gameLink({ ...snapshot, board }, t) : t('arbiter.unplayed');
  return lines(
    verdict === 'void'
      ? t('arbiter.acts.void', { arbiter, game })
      : t('arbiter.acts.set', { arbiter, game, verdict: bold(t(`arbiter.verdicts.${verdict}`)) }),
    dotted(...COLORS.map((color) => `${STONES[color]} ${players[color]}`)),
    reason,
    round && aside(dotted(tournament, round.number !== null && t('tournament.round', { round: round.number }))),
    previous !== 'running' && aside(t('arbiter.previous', { verdict: verdictName(previous, t) })),
    round?.isSettled && aside(t('arbiter.settled')),
    ratings && aside(ratingsText(ratings, t)),
  );
}

/** A game may have no result without an arbiter's having voided it. */
export function verdictName(verdict: Verdict, t: Translator): string {
  return verdict === 'void' ? t('outcomes.none') : t(`arbiter.verdicts.${verdict}`);
}

function ratingsText(effect: NonNullable<RatingEffect>, t: Translator): string {
  if (effect === 'reset') return t('arbiter.ratingsReset');
  const changes = effect.map((change, color) => change && `${STONES[color]} ${change.from} → ${change.to}`);
  return t('arbiter.ratings', { changes: dotted(...changes) });
}
