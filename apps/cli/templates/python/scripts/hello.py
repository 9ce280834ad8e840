from yeow import PlayerBreakBlockAfterEvent, PlayerSpawnAfterEvent, system, world

REGROW_TICKS = 100


@world.after_events.player_spawn.subscribe
def greet(event: PlayerSpawnAfterEvent) -> None:
    if event.initial_spawn:
        event.player.send_message(f"§aHello, {event.player.name}!")


@world.after_events.player_break_block.subscribe
async def regrow(event: PlayerBreakBlockAfterEvent) -> None:
    """What a player breaks grows back."""
    await system.wait_ticks(REGROW_TICKS)
    if event.block.is_valid and event.block.is_air:
        event.block.set_permutation(event.broken_block_permutation)
