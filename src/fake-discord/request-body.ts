import { DiscordApiError } from './api-error.js';
import type { Upload } from './model.js';

/** A request's JSON, with its files by the N of `files[N]`. */
export interface RequestBody {
  body: unknown;
  uploads: Map<string, Upload>;
}

export async function parseBody(bytes: Buffer<ArrayBuffer>, contentType = ''): Promise<RequestBody> {
  const uploads = new Map<string, Upload>();
  try {
    if (!contentType.startsWith('multipart/'))
      return { body: bytes.length ? JSON.parse(String(bytes)) : undefined, uploads };
    const form = await new Response(bytes, { headers: { 'content-type': contentType } }).formData();
    for (const [field, part] of form) {
      if (typeof part === 'string') continue;
      const upload = { name: part.name, contentType: part.type, bytes: Buffer.from(await part.arrayBuffer()) };
      uploads.set(field.replace(/^files\[(\d+)]$/, '$1'), upload);
    }
    return { body: JSON.parse(String(form.get('payload_json'))), uploads };
  } catch {
    throw new DiscordApiError('invalidJson', 'the body could not be read');
  }
}
