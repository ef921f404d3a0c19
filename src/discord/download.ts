import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { fail, ok, type Result } from '../engine/result.js';

const TIMEOUT_MS = 10_000;

/** Fetches an attachment from the address that Discord gave, and from no other. Its stated size is not trusted. */
export async function downloadText(
  attachment: { url: string; size: number },
  maxBytes: number,
): Promise<Result<string, 'tooLarge' | 'unavailable'>> {
  if (attachment.size > maxBytes) return fail('tooLarge');
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    const response = await fetch(attachment.url, { redirect: 'error', signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!response.ok) {
      await response.body?.cancel();
      return fail('unavailable');
    }
    for await (const chunk of response.body ?? []) {
      size += chunk.length;
      if (size > maxBytes) return fail('tooLarge');
      chunks.push(chunk);
    }
  } catch {
    return fail('unavailable');
  }
  return ok(legacyHookDecode(Buffer.concat(chunks)));
}
