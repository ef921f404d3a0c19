import {
  ComponentType,
  MessageFlags,
  RESTJSONErrorCodes,
  type RESTPatchAPIChannelMessageJSONBody,
  type RequestData,
} from 'discord.js';
import type { Translator } from '../locales/translator.js';
import { hasCode, isBlockedByAutoMod } from './errors.js';
import { aside, lines } from './markdown.js';
import type { File, Message } from './message.js';

export const LONGEST_CONTENT = 2000;
const LONGEST_TALL_CONTENT = 4000;

/** Who a message is for. */
export interface Audience {
  readonly t: Translator;
  readonly canAttach: boolean;
}

export interface Payload {
  readonly body: RESTPatchAPIChannelMessageJSONBody;
  readonly files: RequestData['files'];
}

function layOut({ isTall, rows = [] }: Message, content: string, picture: File | undefined): Payload['body'] {
  if (!isTall) return { content, components: [...rows] };
  const items = picture ? [{ media: { url: `attachment://${picture.name}` }, description: picture.description }] : [];
  const gallery = picture ? [{ type: ComponentType.MediaGallery, items } as const] : [];
  return {
    flags: MessageFlags.IsComponentsV2,
    components: [...gallery, { type: ComponentType.TextDisplay, content }, ...rows],
  };
}

/** Every part is always stated, so that an edit leaves no old picture, button or mention behind. */
function payloadOf(message: Message, { t, canAttach }: Audience): Payload {
  const { file, asText } = message;
  const wanted = file && !(asText === 'only' && file.text) ? file : undefined;
  const attached = canAttach ? wanted : undefined;
  const note = wanted && !attached && aside(t('board.noAttachFiles'));
  const content = lines(message.content, (!attached || asText) && file?.text?.(), note);
  const longest = message.isTall ? LONGEST_TALL_CONTENT : LONGEST_CONTENT;
  const fitting = content.length <= longest ? content : lines(message.content, note);
  return {
    body: {
      ...layOut(message, fitting, attached),
      attachments: attached ? [{ id: '0', filename: attached.name, description: attached.description }] : [],
      allowed_mentions: {
        parse: [],
        users: [...(message.ping ?? [])],
        ...(message.pingRole && { roles: [message.pingRole] }),
      },
    },
    files: attached && [{ name: attached.name, contentType: attached.type, data: attached.data() }],
  };
}

/** Sends a message, and again in a plainer form if Discord objects to its names or its file. */
export async function sendPlainerIfRefused<Value>(
  message: Message,
  audience: Audience,
  send: (payload: Payload) => Promise<Value>,
): Promise<Value> {
  const payload = payloadOf(message, audience);
  try {
    return await send(payload);
  } catch (error) {
    if (message.withoutNames && isBlockedByAutoMod(error)) {
      return sendPlainerIfRefused(message.withoutNames(), audience, send);
    }
    // Outside an interaction, nobody tells us our permissions.
    if (payload.files && hasCode(error, RESTJSONErrorCodes.MissingPermissions)) {
      return sendPlainerIfRefused(message, { ...audience, canAttach: false }, send);
    }
    throw error;
  }
}
