import { InvalidEntityError, LimitError, NotSupportedError } from '../describe/errors.ts';
import { facade, type Members, membersOf } from '../describe/facade.ts';
import { type Handle, instance, nothing, optional, promise, string } from '../describe/types.ts';
import { type PlayerHandle, player } from '../handles.ts';
import { task } from '../run/link.ts';
import { type Message, message, toMessage } from '../text/messages.ts';
import { type Element, layOutActions, layOutMessage, type Page } from './layout.ts';
import { closeForm, showForm } from './menus.ts';
import type { ResponseHandle } from './responses.ts';

const MAX_ELEMENTS = 4096;

interface FormHandle extends Handle {
  title: Message;
  body: Message;
}

interface ActionFormHandle extends FormHandle {
  readonly elements: Element[];
}

interface MessageFormHandle extends FormHandle {
  button1?: Message;
  button2?: Message;
}

const statics = membersOf<undefined>();

function requireValid({ uuid, name }: PlayerHandle): void {
  if (!task('player.isOnline', { uuid })) throw new InvalidEntityError(`${name} has quit. Check isValid first.`);
}

/** What both kinds of form have. */
function formMembers<Form extends FormHandle>(
  kind: string,
  layOut: (form: Form, reader: string) => Page[],
): Members<Form> {
  const { method, action } = membersOf<Form>();
  const same = instance<Form>(`${kind}Data`);
  const response = `${kind}Response`;
  return {
    title: method("Sets the menu's title.", { titleText: message }, same, (form, { titleText }) =>
      Object.assign(form, { title: titleText }),
    ),
    body: method('Sets the text of a book at the top.', { bodyText: message }, same, (form, { bodyText }) =>
      Object.assign(form, { body: bodyText }),
    ),
    show: action(
      'Opens it as a chest menu. Rejects with a `FormRejectError` if the player quits before answering.',
      { player },
      promise(instance<ResponseHandle>(response)),
      (form, { player }) => {
        requireValid(player);
        const answering = showForm(player, toMessage(form.title, player.name), layOut(form, player.name));
        return answering.then((answer) => ({ facade: response, ...answer }));
      },
    ),
  };
}

function add(form: ActionFormHandle, element: Element): ActionFormHandle {
  if (form.elements.length >= MAX_ELEMENTS) {
    throw new LimitError(`A form may have ${MAX_ELEMENTS} buttons, labels, headers and dividers. Split it up.`);
  }
  form.elements.push(element);
  return form;
}

const actions = membersOf<ActionFormHandle>();
const actionForm = instance<ActionFormHandle>('ActionFormData');

export const ActionFormData = facade<ActionFormHandle>({
  name: 'ActionFormData',
  doc: 'Buttons to pick one of. They are the items of a chest menu, on pages if they need more than 54 slots.',
  create: statics.method('An empty form.', {}, actionForm, () => ({
    facade: 'ActionFormData',
    title: '',
    body: '',
    elements: [],
  })),
  members: {
    ...formMembers<ActionFormHandle>('ActionForm', (form, reader) => layOutActions(reader, form.body, form.elements)),
    button: actions.method(
      'Adds a button. Its item is the one that the path names, as `textures/items/diamond` does, or else a plain one.',
      { text: message, iconPath: optional(string) },
      actionForm,
      (form, button) => add(form, { kind: 'button', ...button }),
    ),
    label: actions.method('Adds a text, on a sheet of paper.', { text: message }, actionForm, (form, { text }) =>
      add(form, { kind: 'label', text }),
    ),
    header: actions.method('Starts a row, with a name tag.', { text: message }, actionForm, (form, { text }) =>
      add(form, { kind: 'header', text }),
    ),
    divider: actions.method('Starts a row.', {}, actionForm, (form) => add(form, { kind: 'divider' })),
  },
});

const messages = membersOf<MessageFormHandle>();
const messageForm = instance<MessageFormHandle>('MessageFormData');

export const MessageFormData = facade<MessageFormHandle>({
  name: 'MessageFormData',
  doc: 'A text with two buttons, as a chest menu.',
  create: statics.method('An empty form.', {}, messageForm, () => ({ facade: 'MessageFormData', title: '', body: '' })),
  members: {
    ...formMembers<MessageFormHandle>('MessageForm', (form, reader) =>
      layOutMessage(reader, form.body, [form.button1, form.button2]),
    ),
    button1: messages.method('Sets the left button.', { text: message }, messageForm, (form, { text }) =>
      Object.assign(form, { button1: text }),
    ),
    button2: messages.method('Sets the right button.', { text: message }, messageForm, (form, { text }) =>
      Object.assign(form, { button2: text }),
    ),
  },
});

/** It is exported, so that a script which imports it still loads. */
export const ModalFormData = facade<Handle>({
  name: 'ModalFormData',
  doc: 'Not supported: a chest menu has no fields to fill in.',
  create: statics.method('Throws a `NotSupportedError`.', {}, nothing, () => {
    throw new NotSupportedError('ModalFormData is not supported by Yeow. Use ActionFormData or MessageFormData.');
  }),
  members: {},
  lacks: 'divider dropdown header label show slider submitButton textField title toggle',
});

export const UIManager = facade<Handle>({
  name: 'UIManager',
  doc: 'The forms that players have open.',
  members: {
    closeAllForms: membersOf<Handle>().action(
      'Closes the form that the player has open, whichever script showed it. It is canceled as `UserClosed`.',
      { player },
      nothing,
      (_, { player }) => {
        requireValid(player);
        closeForm(player);
      },
    ),
  },
});
