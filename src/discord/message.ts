import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIComponentInMessageActionRow,
  ButtonStyle,
  ComponentType,
} from 'discord.js';

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

export interface File {
  readonly name: string;
  readonly type: string;
  /** Alt text. */
  readonly description?: string;
  /** Called only if the file is sent. */
  data(): Buffer;
  /** What to show in its place, for a screen reader or where files may not be attached. */
  text?(): string;
}

/** What a view returns. */
export interface Message {
  readonly content: string;
  readonly rows?: readonly Row[];
  readonly file?: File;
  /**
   * Sent as Components V2: the picture comes above the text, and there is room for a sixth row. Discord lets no edit
   * make it an ordinary message again.
   */
  readonly isTall?: boolean;
  /** Whether the file's text is shown instead of it, or as well. */
  readonly asText?: 'only' | 'also';
  /** The only users whom it may notify. */
  readonly ping?: readonly string[];
  readonly pingRole?: string;
  /** What to send instead if AutoMod blocks it: a nickname must not keep a board from being shown. */
  withoutNames?(): Message;
}

/** A component's id: the name of its handler, then all that the handler needs to know. */
export type Action = readonly [handler: string, ...values: (string | number)[]];

export function makeCustomId(action: Action): string {
  return action.join(':');
}

export function parseCustomId(customId: string): [handler: string, ...values: string[]] {
  return customId.split(':') as [string, ...string[]];
}

const STYLES = {
  plain: ButtonStyle.Secondary,
  main: ButtonStyle.Primary,
  yes: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export type Style = keyof typeof STYLES;

export function button(label: string, action: Action, style: Style = 'plain', disabled = false): APIButtonComponent {
  return { type: ComponentType.Button, style: STYLES[style], label, custom_id: makeCustomId(action), disabled };
}

export function row(...components: APIComponentInMessageActionRow[]): Row {
  return { type: ComponentType.ActionRow, components };
}

/** Entries in an autocomplete list. */
export const MAX_SUGGESTIONS = 25;

const ROW_LENGTH = 5;

/** Fills rows with the buttons, leaving out the falsy ones. */
export function buttonRows(...candidates: (APIButtonComponent | false | undefined)[]): Row[] {
  const buttons = candidates.filter((candidate) => !!candidate);
  return Array.from({ length: Math.ceil(buttons.length / ROW_LENGTH) }, (_, index) =>
    row(...buttons.slice(index * ROW_LENGTH, (index + 1) * ROW_LENGTH)),
  );
}
