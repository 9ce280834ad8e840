import { eventOn, mm, registerCommand } from '@yeow/api';

registerCommand('hello', {
  description: 'Says hello',
  async executor({ sender, reply }) {
    const name = sender === 'CONSOLE' ? 'console' : sender.name;
    await reply(mm`<green>Hello, ${name}!`);
  },
});

// The block waits for this handler, while the rest of the game goes on.
eventOn('blockBreak', async (event) => {
  if (event.block !== 'minecraft:grass_block') return;
  event.cancelled = true;
  await event.player.sendMessage('<red>Keep off the grass!');
});
