import { type Facade, facade, membersOf } from '../describe/facade.ts';
import { boolean, enumeration, integer, optional, type ValueOf } from '../describe/types.ts';

export const FormCancelationReason = enumeration('FormCancelationReason', {
  UserBusy: 'UserBusy',
  UserClosed: 'UserClosed',
});

/** It has one of the two. */
export interface Answer {
  readonly selection?: number;
  readonly cancelationReason?: ValueOf<typeof FormCancelationReason>;
}

export interface ResponseHandle extends Answer {
  readonly facade: string;
}

const { property } = membersOf<ResponseHandle>();

const FormResponse = facade<ResponseHandle>({
  name: 'FormResponse',
  doc: 'What came of showing a form.',
  members: {
    canceled: property('True if no button was picked.', boolean, ({ selection }) => selection === undefined),
    cancelationReason: property(
      '`UserBusy` if the player was dead, or had another form, menu or container open.',
      optional(FormCancelationReason),
      ({ cancelationReason }) => cancelationReason,
    ),
  },
});

const responseTo = (form: string, doc: string): Facade =>
  facade<ResponseHandle>({
    name: `${form}Response`,
    doc: `What came of showing a form made with \`${form}Data\`.`,
    extends: FormResponse,
    members: { selection: property(doc, optional(integer), ({ selection }) => selection) },
  });

export const responses: readonly Facade[] = [
  FormResponse,
  responseTo('ActionForm', 'The index of the button. Labels, headers and dividers do not count.'),
  responseTo('MessageForm', '0 for `button1`, and 1 for `button2`.'),
];
