import { ComponentType, SelectMenuDefaultValueType } from 'discord.js';
import { type Action, makeCustomId, row } from '../message.js';

/** Picks one role, or none. */
export function roleMenu(action: Action, roleId: string | null, placeholder: string): ReturnType<typeof row> {
  return row({
    type: ComponentType.RoleSelect,
    custom_id: makeCustomId(action),
    placeholder,
    default_values: roleId ? [{ id: roleId, type: SelectMenuDefaultValueType.Role }] : [],
    min_values: 0,
    max_values: 1,
  });
}
