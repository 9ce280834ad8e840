import { act, at, failure, on, overworld, playerNamed, say, scriptEvents } from './harness.js';

const { beforeEvents: before, afterEvents: after } = world;

export async function beforeHandlers() {
  on(before.chatSend, (event) => {
    say('first', event.sender.name, event.message, event.cancel);
    event.cancel = event.message !== 'darn';
    event.message = event.message.replace('darn', 'd**n');
  });
  on(before.chatSend, (event) => {
    say('second', event.message, event.cancel);
    if (event.message !== 'psst') return;
    event.cancel = false;
    event.targets = [event.sender];
  });
  on(after.chatSend, ({ message, targets }) =>
    say(
      'after',
      message,
      targets.map(({ name }) => name),
    ),
  );
  await act();
}

export async function restrictedExecution() {
  const breakBlock = (event) => {
    const { block, player } = event;
    event.cancel = true;
    say(
      'refused',
      failure(() => block.setType('air')),
      failure(() => player.addTag('miner')),
    );
    say(
      'allowed',
      failure(() => player.sendMessage('Not that one')),
      block.typeId,
    );
    system.run(() => block.setType('glass'));
  };
  overworld.setBlockType(at(2, -60, 0), 'gold_block');
  on(before.playerBreakBlock, breakBlock, { blockTypes: ['gold_block'] });
  on(after.playerBreakBlock, ({ brokenBlockPermutation }) => say('broke', brokenBlockPermutation.type.id));
  await act();
  say('deferred', overworld.getBlock(at(2, -60, 0)).typeId);
}

export async function settingAfterAnAwait() {
  on(before.chatSend, async (event) => {
    event.message = 'early';
    await null;
    event.message = 'soon';
    await system.waitTicks(0);
    event.cancel = true;
    say('set late');
  });
  on(after.chatSend, ({ message }) => say('after', message));
  await act();
}

export async function afterEventGroups() {
  on(after.chatSend, async (event) => {
    say('chat 1', event.message);
    await system.waitTicks(0);
    say('continuation', event.message);
  });
  on(after.playerToggleSneak, ({ sneaking }) => say('sneak', sneaking));
  on(after.chatSend, ({ message }) => say('chat 2', message));
  await act();
}

export async function playerWhoHasLeft() {
  on(before.playerLeave, ({ player }) => say('leaving', player.name, player.isValid, player.location));
  on(after.playerJoin, ({ playerId, playerName }) => say('joined', playerName, world.getPlayer(playerId)));
  on(after.playerBreakBlock, ({ player, playerName }) => say('broke', playerName, player));
  on(after.chatSend, ({ sender }) =>
    say(
      'chat',
      sender.name,
      sender.isValid,
      failure(() => sender.location),
    ),
  );
  on(after.playerLeave, ({ playerName }) => say('left', playerName));
  await act();
}

export async function subscribingTwice() {
  const handler = ({ id }) => say('heard', id);
  const first = on(scriptEvents, handler, { namespaces: ['twice'] });
  say('returned', first === handler, on(scriptEvents, handler, { namespaces: ['twice'] }) === handler);
  system.sendScriptEvent('twice:subscribed');
  await system.waitTicks(1);
  scriptEvents.unsubscribe(handler);
  say(
    'again',
    failure(() => scriptEvents.unsubscribe(handler)),
  );
  system.sendScriptEvent('twice:unsubscribed');
  await system.waitTicks(1);
}

export async function unsubscribingWhileQueued() {
  const options = { namespaces: ['queued'] };
  const victim = ({ message }) => say('victim', message);
  function once({ message }) {
    say('once', message);
    scriptEvents.unsubscribe(once);
    scriptEvents.unsubscribe(victim);
  }
  on(scriptEvents, once, options);
  on(scriptEvents, victim, options);
  on(scriptEvents, ({ message }) => say('steady', message), options);
  for (const message of ['a', 'b']) system.sendScriptEvent('queued:go', message);
  on(scriptEvents, ({ message }) => say('latecomer', message), options);
  system.sendScriptEvent('queued:go', 'c');
  await system.waitTicks(1);
}

export async function namespaceFilters() {
  on(scriptEvents, ({ id }) => say('absent', id));
  on(scriptEvents, ({ id }) => say('null', id), { namespaces: null });
  on(scriptEvents, ({ id }) => say('empty', id), { namespaces: [] });
  on(scriptEvents, ({ id }) => say('listed', id), { namespaces: ['arena', 'shop'] });
  for (const id of ['arena:admin/reset', 'arena2:arena']) system.sendScriptEvent(id);
  say(
    'bad id',
    failure(() => system.sendScriptEvent('No Colon')),
  );
  await system.waitTicks(1);
}

export async function scriptEventFields() {
  const alex = playerNamed('Alex');
  function tell(event) {
    say(event.id, event.message, event.sourceType, event.sourceKey.replace(alex.id, '<Alex>'), event.position);
    say(
      'source',
      event.sourceEntityId === alex.id,
      event.sourceEntity?.nameTag,
      event.sourceBlock,
      event.dimension?.id,
    );
  }
  on(scriptEvents, tell, { namespaces: ['fields'] });
  await act();
  system.sendScriptEvent('fields:script', 'żółw 🐢');
  await system.waitTicks(1);
}
