import { BlockPermutation, BlockTypes, Entity, GameMode, ItemStack, Player } from '@yeow/script-api';
import { act, at, failure, on, overworld, playerNamed, say } from './harness.js';

const names = (entities) => entities.map(({ nameTag }) => nameTag);

export function tags() {
  const alex = playerNamed('Alex');
  say('added', alex.addTag('red'), alex.addTag('red'), alex.hasTag('red'), alex.getTags());
  say('removed', alex.removeTag('red'), alex.removeTag('red'), alex.hasTag('red'), alex.getTags());
}

export function queries() {
  const location = at(12, -60, 0);
  const loaf = overworld.spawnItem(new ItemStack('bread'), location);
  const sam = playerNamed('Sam');
  loaf.nameTag = 'Loaf';
  for (const entity of [sam, loaf]) entity.addTag('blue');
  say('all', names(world.getAllPlayers()), names(overworld.getEntities()));
  say('tags', names(world.getPlayers({ tags: ['blue'] })), names(overworld.getEntities({ excludeTags: ['blue'] })));
  say('type', names(overworld.getEntities({ type: 'item' })), names(world.getPlayers({ excludeNames: ['Sam'] })));
  say(
    'near',
    names(overworld.getEntities({ location, closest: 1 })),
    names(world.getPlayers({ location, maxDistance: 0 })),
  );
  say('matches', sam.matches({ gameMode: GameMode.Creative }), sam.matches({ minLevel: 1 }));
  say(
    'refused',
    failure(() => overworld.getEntities({ closest: 1 })),
  );
  sam.removeTag('blue');
  loaf.remove();
  say(
    'gone',
    loaf.isValid,
    loaf.typeId,
    failure(() => loaf.location),
  );
}

export async function teleporting() {
  const sam = playerNamed('Sam');
  on(world.beforeEvents.playerTeleport, () => say('before'));
  on(world.afterEvents.playerTeleport, ({ player, toLocation }) => say('after', player.name, toLocation));
  sam.teleport(at(5.5, -60, 6.5), { rotation: { x: 10, y: 270 } });
  say('moved', sam.location, sam.getRotation());
  say('blocked', sam.tryTeleport(at(5.5, -61, 5.5), { checkForBlocks: true }));
  await system.waitTicks(1);
  await act();
}

export async function gameModes() {
  const sam = playerNamed('Sam');
  on(world.afterEvents.playerGameModeChange, (event) => say('changed', event.fromGameMode, event.toGameMode));
  sam.setGameMode(GameMode.Survival);
  say('set', sam.getGameMode() === GameMode.Survival, names(world.getPlayers({ gameMode: 'survival' })));
  sam.setGameMode('creative');
  say(
    'refused',
    failure(() => sam.setGameMode('hard')),
  );
  await system.waitTicks(1);
}

export async function messages() {
  const alex = playerNamed('Alex');
  alex.sendMessage('§aCześć 👋');
  alex.sendMessage(['a', { rawtext: [{ text: 'b' }, { translate: '%s-%s', with: ['c', 'd'] }] }]);
  world.sendMessage('all');
  await act();
}

export async function commands() {
  const alex = playerNamed('Alex');
  say(
    'dimension',
    overworld.runCommand('setblock 6 -60 1 stone').successCount,
    overworld.getBlock(at(6, -60, 1)).typeId,
  );
  say('player', alex.runCommand('tag @s add commanded').successCount, alex.removeTag('commanded'));
  say(
    'refused',
    failure(() => overworld.runCommand('nonsense')),
  );
  say('async', (await alex.runCommandAsync('tag @s add later')).successCount, alex.removeTag('later'));
  try {
    await overworld.runCommandAsync('nonsense');
  } catch (error) {
    say('rejected', error.constructor.name);
  }
}

export async function identity() {
  const alex = playerNamed('Alex');
  const visits = new Map([[alex, 'kept']]);
  say('player', world.getPlayer(alex.id) === alex, world.getEntity(alex.id) === alex, playerNamed('Sam') === alex);
  say('classes', alex instanceof Player, alex instanceof Entity, overworld instanceof Entity);
  say('others', alex.dimension === overworld, alex.getComponent('health').entity === alex);
  const stone = BlockPermutation.resolve('stone');
  say('interned', stone === BlockPermutation.resolve('minecraft:stone'), stone.type === BlockTypes.get('stone'));
  alex.location.x = 99;
  say('records are copies', alex.location.x);
  on(world.beforeEvents.chatSend, ({ sender }) => say('before', sender === alex));
  on(world.afterEvents.chatSend, ({ sender }) => say('after', visits.get(sender)));
  await act();
}
