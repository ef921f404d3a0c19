// What Components V2 allows, and what a message without it does.
import { ComponentType, MessageFlags } from 'discord.js';
import { insist } from './form.js';
import type { Block, Message, Row } from './model.js';

const MOST_ROWS = 5;
const MOST_COMPONENTS = 40;
const LONGEST_TEXT = 4000;

export function rowsIn(blocks: readonly Block[]): Row[] {
  return blocks.filter((block) => block.type === ComponentType.ActionRow);
}

export function textsIn(blocks: readonly Block[]): string[] {
  return blocks.flatMap((block) => (block.type === ComponentType.TextDisplay ? block.content : []));
}

export function picturesIn(blocks: readonly Block[]): string[] {
  return blocks.flatMap((block) =>
    block.type === ComponentType.MediaGallery ? block.items.map(({ media }) => media.url) : [],
  );
}

export function checkLayout(
  { content, embeds, blocks }: Pick<Message, 'content' | 'embeds' | 'blocks'>,
  flags: number,
): void {
  const rows = rowsIn(blocks);
  if (!(flags & MessageFlags.IsComponentsV2)) {
    insist(rows.length === blocks.length, 'components', 'has more than rows, without the flag for Components V2');
    insist(rows.length <= MOST_ROWS, 'components', `has ${rows.length} items, outside 0 to ${MOST_ROWS}`);
    return;
  }
  insist(!content && embeds.length === 0, 'content', 'and embeds cannot be used with Components V2');
  const count = blocks.length + rows.flatMap(({ components }) => components).length;
  insist(count <= MOST_COMPONENTS, 'components', `come to ${count}, over the limit of ${MOST_COMPONENTS}`);
  const { length } = textsIn(blocks).join('');
  insist(length <= LONGEST_TEXT, 'components', `have ${length} characters in all, over the limit of ${LONGEST_TEXT}`);
}
