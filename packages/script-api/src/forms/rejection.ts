import { ScriptError } from '../describe/errors.ts';
import { enumeration } from '../describe/types.ts';

export const FormRejectReason = enumeration('FormRejectReason', {
  MalformedResponse: 'MalformedResponse',
  PlayerQuit: 'PlayerQuit',
  ServerShutdown: 'ServerShutdown',
});

/** The player has quit before answering. Bedrock's other reasons never arise. */
export class FormRejectError extends ScriptError {
  static readonly fields = { reason: FormRejectReason };
  readonly reason = FormRejectReason.members.PlayerQuit;
}
