import { system, world } from '@yeow/script-api';

const REGROW_TICKS = 100;

world.afterEvents.playerSpawn.subscribe(({ player, initialSpawn }) => {
  if (initialSpawn) player.sendMessage(`§aHello, ${player.name}!`);
});

// What a player breaks grows back.
world.afterEvents.playerBreakBlock.subscribe(async ({ block, brokenBlockPermutation }) => {
  await system.waitTicks(REGROW_TICKS);
  if (block.isValid && block.isAir) block.setPermutation(brokenBlockPermutation);
});
