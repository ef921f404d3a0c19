import { roleMention } from 'discord.js';
import { rulesFor } from '../../engine/ruleSet.js';
import type { Translator } from '../../locales/translator.js';
import { type Challenge, LIVE_OPEN_FOR, type Terms } from '../../model/challenge.js';
import { isLive } from '../../model/clock.js';
import { MINUTE } from '../../model/time.js';
import type { Match } from '../../play/lobby/matching.js';
import { aside, dotted, lines, relativeTime, sentences } from '../markdown.js';
import { button, buttonRows, type Message } from '../message.js';
import { linkTo } from './links.js';
import { gameName, stakes, userName } from './names.js';

function termsText({ ruleSet, rated, control }: Terms, t: Translator): string {
  return dotted(gameName(rulesFor(ruleSet), false, t), stakes(rated, control, t));
}

function detailsOf({ terms, expiresAt }: Challenge, t: Translator): string {
  return aside(dotted(termsText(terms, t), t('challenge.expires', { when: relativeTime(expiresAt) })));
}

/** What else the player would take. */
function leewayOf({ wishes, terms }: Challenge, t: Translator): string {
  const outlastsLive = !terms.control || !isLive(terms.control);
  return sentences(
    wishes?.variant === null && t('lobby.anyVariant'),
    wishes?.control === null &&
      (outlastsLive ? t('lobby.anyClockAtFirst', { minutes: LIVE_OPEN_FOR / MINUTE }) : t('lobby.anyClock')),
  );
}

export function waitView(wait: Challenge, name: string, roleId: string | null, t: Translator): Message {
  const leeway = leewayOf(wait, t);
  return {
    content: lines(
      sentences(roleId && roleMention(roleId), t('lobby.waiting', { name: userName(name) })),
      detailsOf(wait, t),
      leeway && aside(leeway),
      aside(t('lobby.meanwhile')),
    ),
    rows: buttonRows(
      button(t('buttons.accept'), ['accept', wait.id], 'yes'),
      button(t('buttons.cancel'), ['cancel', wait.id]),
      button(t('buttons.play'), ['computer', rulesFor(wait.terms.ruleSet).variant]),
    ),
    pingRole: roleId ?? undefined,
  };
}

export function alreadyWaitingView(wait: Challenge, t: Translator): Message {
  return {
    content: lines(t('lobby.alreadyWaiting'), detailsOf(wait, t)),
    rows: buttonRows(
      button(t('buttons.cancel'), ['cancel', wait.id]),
      button(t('buttons.play'), ['computer', rulesFor(wait.terms.ruleSet).variant]),
    ),
  };
}

/** `messageId` is that of the other player's challenge. */
export function matchInsteadView(
  own: Challenge,
  { challenge, place, terms }: Match,
  { name, messageId }: { name?: string; messageId?: string },
  t: Translator,
): Message {
  const link = `[${t('lobby.theirChallenge')}](${linkTo(own.scopeId, { ...place, messageId })})`;
  return {
    content: lines(
      t('lobby.instead', { name: userName(name ?? t('names.anonymous')) }),
      aside(dotted(termsText(terms, t), link)),
    ),
    rows: buttonRows(button(t('lobby.playThem'), ['instead', own.id, challenge.id], 'yes')),
  };
}
