import { constant, type Exports } from '../describe/module.ts';
import { instance } from '../describe/types.ts';
import { ActionFormData, MessageFormData, ModalFormData, UIManager } from './forms.ts';
import { FormRejectError, FormRejectReason } from './rejection.ts';
import { FormCancelationReason, responses } from './responses.ts';

export const formExports: Exports = {
  facades: [ActionFormData, MessageFormData, ModalFormData, ...responses, UIManager],
  enums: [FormCancelationReason, FormRejectReason],
  constants: { uiManager: constant('Closes forms.', instance('UIManager'), { facade: 'UIManager' }) },
  errors: { FormRejectError },
};
