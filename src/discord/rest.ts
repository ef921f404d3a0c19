import { type InternalRequest, REST } from 'discord.js';
import FormData from 'form-data';

/** Sends an upload as one buffer. discord.js would stream it through web streams, at a fifth of a move's CPU. */
export class BufferingRest extends REST {
  override request({ files, ...request }: InternalRequest): Promise<unknown> {
    if (!files?.length) return super.request(request);
    const form = new FormData();
    form.append('payload_json', JSON.stringify(request.body));
    for (const [index, { name, contentType, data }] of files.entries()) {
      form.append(`files[${index}]`, data, { filename: name, contentType });
    }
    return super.request({ ...request, body: form.getBuffer(), headers: form.getHeaders(), passThroughBody: true });
  }
}
