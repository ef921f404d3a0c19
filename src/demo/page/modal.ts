// A form that the bot opened.
import type { Modal, ModalField } from '../../fake-discord/model.js';
import { make } from './dom.js';

function inputOf(field: ModalField): HTMLInputElement | HTMLTextAreaElement {
  const { customId: name, required, minLength, maxLength, value, placeholder } = field;
  const properties = { name, required, minLength, maxLength, value, placeholder };
  return field.paragraph ? make('textarea', { ...properties, rows: 8 }) : make('input', properties);
}

/** `submit` gives the problem, if there is one. The form then stays open, so that nothing typed is lost. */
export function openModal(
  { title, fields }: Modal,
  submit: (values: Record<string, string>) => Promise<string | undefined>,
): void {
  const inputs = fields.map(inputOf);
  const labels = fields.map(({ label, description }, index) =>
    make('label', {}, make('b', {}, label), description && make('small', {}, description), inputs[index]),
  );
  const alert = make('div', { className: 'problem', role: 'alert' });
  const cancel = make('button', { className: 'control' }, 'Cancel');
  cancel.type = 'button';
  const send = make('button', { className: 'control primary' }, 'Submit');
  const buttons = make('div', { className: 'row' }, cancel, send);
  const form = make('form', {}, make('h2', {}, title), ...labels, alert, buttons);
  const dialog = make('dialog', { ariaLabel: title, onclose: () => dialog.remove() }, form);
  cancel.onclick = () => dialog.close();
  form.onsubmit = async (event) => {
    event.preventDefault();
    send.disabled = true;
    const problem = await submit(Object.fromEntries(inputs.map(({ name, value }) => [name, value])));
    send.disabled = false;
    if (problem) alert.textContent = problem;
    else dialog.close();
  };
  document.body.append(dialog);
  dialog.showModal();
}
