import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { type StandIn, type StandInOptions, startStandIn } from '../../src/fake-discord/stand-in.js';

let ajv: Ajv2020 | undefined;

function load(file: string): Ajv2020 {
  const options = { strict: false, validateFormats: false, validateSchema: false, inlineRefs: false };
  return new Ajv2020({ ...options, code: { optimize: false } }).addSchema(
    JSON.parse(readFileSync(file, 'utf8')),
    'discord',
  );
}

/** Discord's docs give a permission set as a string, and its OpenAPI description as an integer. It takes both. */
function asDescribed(body: unknown): unknown {
  const revive = (key: string, value: unknown) =>
    key === 'default_member_permissions' && typeof value === 'string' ? Number(value) : value;
  return JSON.parse(JSON.stringify(body), revive);
}

/** How a request body differs from Discord's OpenAPI description in `file`, if it does. */
export function openApiMismatch(file: string, method: string, path: string, body: unknown): string | undefined {
  ajv ??= load(file);
  const steps = ['paths', path, method.toLowerCase(), 'requestBody', 'content', 'application/json', 'schema'];
  const pointer = steps.map((step) => encodeURIComponent(step.replaceAll('/', '~1'))).join('/');
  const validate = ajv.getSchema(`discord#/${pointer}`);
  if (!validate) return `OpenAPI: ${method} ${path} takes no body`;
  if (validate(asDescribed(body))) return undefined;
  // Of a union's many complaints, the deepest are about the branch that was meant.
  const deepest = validate.errors?.toSorted((a, b) => b.instancePath.length - a.instancePath.length).slice(0, 3);
  return `OpenAPI: ${ajv.errorsText(deepest, { dataVar: 'body' })}`;
}

/** A stand-in that also checks every request body against the description that DISCORD_OPENAPI names, if it is set. */
export function startCheckedStandIn(options: StandInOptions = {}): Promise<StandIn> {
  const file = process.env.DISCORD_OPENAPI;
  return startStandIn({ checkBody: file ? (...request) => openApiMismatch(file, ...request) : undefined, ...options });
}
