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
  /** Whether the file's text is shown instead of it, or as well. */
  readonly asText?: 'only' | 'also';
  /** The only users whom it may notify. */
  readonly ping?: readonly string[];
}

/** A component's id: the name of the control that handles it, then all that the control needs to know. */
export type Action = readonly [control: string, ...values: (string | number)[]];

export function makeCustomId(action: Action): string {
  return action.join(':');
}

export function parseCustomId(customId: string): [control: string, ...values: string[]] {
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

const ROW_LENGTH = 5;

/** Fills rows with the buttons, leaving out the falsy ones. */
export function buttonRows(...candidates: (APIButtonComponent | false | undefined)[]): Row[] {
  const buttons = candidates.filter((candidate) => !!candidate);
  return Array.from({ length: Math.ceil(buttons.length / ROW_LENGTH) }, (_, index) =>
    row(...buttons.slice(index * ROW_LENGTH, (index + 1) * ROW_LENGTH)),
  );
}
