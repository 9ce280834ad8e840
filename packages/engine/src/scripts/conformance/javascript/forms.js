import { ActionFormData, FormRejectReason, MessageFormData } from '@yeow/script-api';
import { act, playerNamed, say } from './harness.js';

const shop = () => new ActionFormData().title('Shop').button('Sword').button('Apple');
const tell = (label, response) => say(label, response.canceled, response.selection, response.cancelationReason);

export async function answered() {
  const alex = playerNamed('Alex');
  const choice = shop().show(alex);
  await act();
  tell('action', await choice);
  const sure = new MessageFormData().title('Sure?').body('Really?').button1('No').button2('Yes').show(alex);
  await act();
  tell('message', await sure);
}

export async function closed() {
  const alex = playerNamed('Alex');
  const first = shop().show(alex);
  tell('second', await shop().show(alex));
  await act();
  tell('first', await first);
}

export async function playerQuits() {
  await act();
  try {
    await Promise.all([shop().show(playerNamed('Quitter')), act()]);
  } catch (error) {
    say('rejected', error.constructor.name, error.reason, error.reason === FormRejectReason.PlayerQuit);
  }
}
