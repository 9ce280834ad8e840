# The types of Yeow's Python scripts. Put this file beside them.
# What is not here is not supported. It is generated: npm test -- packages/script-api --update

from asyncio import Future
from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import IntEnum, StrEnum
from typing import Any, Final, Literal, NotRequired, ReadOnly, TypedDict, overload

system: Final[System]
"""Also a global."""
world: Final[World]
"""Also a global."""
TICKS_PER_SECOND: Final[int]
"""When the server keeps up."""
TICKS_PER_DAY: Final[int]
"""From one sunrise to the next."""
MOON_PHASE_COUNT: Final[int]
"""The days from one full moon to the next."""
ui_manager: Final[UIManager]
"""Closes forms."""

class System:
    """Scheduling, script events and the life of the script."""
    @property
    def before_events(self) -> SystemBeforeEvents:
        """Signals whose handlers run ahead of what they announce. Those of the world's cannot change the world."""
    @property
    def after_events(self) -> SystemAfterEvents:
        """Signals whose handlers run in the script phase, for what has happened."""
    @property
    def current_tick(self) -> int:
        """The ticks since the server started."""
    def run(self, callback: Callable[[], object]) -> int:
        """
        Runs a callback in the nearest script phase that is still open, or from a scheduled callback in the next
        tick.
        """
    def run_timeout(self, callback: Callable[[], object], tick_delay: int | None = None) -> int:
        """Runs a callback once, after at least this many ticks, by default 1. With 0 it may run in this very tick."""
    def run_interval(self, callback: Callable[[], object], tick_interval: int | None = None) -> int:
        """
        Runs a callback every so many ticks, by default every tick. A point is skipped while the call before it
        waits.
        """
    def run_job(self, generator: Iterator[object]) -> int:
        """Advances a generator from one `yield` to the next, as often as the budget allows, until it ends."""
    def wait_ticks(self, ticks: int) -> Future[None]:
        """Is done after at least this many ticks, and raises if the script is unloaded first."""
    def clear_run(self, run_id: int | None = None) -> None:
        """Cancels a scheduled callback, or all later points of an interval."""
    def clear_job(self, job_id: int | None = None) -> None:
        """Ends a job. A step that has started finishes."""
    def call_task(self, type: str, params: Mapping[str, Any] | None = None) -> Any:
        """
        Calls one of plugins' tasks, such as `bossbar.create`, with the keys and values that the task reference
        gives. An entity, a dimension or an item stack may stand for its UUID, name or item. Raises for a task
        that has to wait, and in a before handler for one that changes the world.
        """
    def call_task_async(self, type: str, params: Mapping[str, Any] | None = None) -> Future[Any]:
        """
        Like `call_task`, for any task, also one that has to wait. It starts at once, or from a before handler a
        tick later.
        """
    def send_script_event(self, id: str, message: str | None = None) -> None:
        """
        Sends a message to the `script_event_receive` of every script, and to plugins. `id` is
        `<namespace>:<path>`.
        """
    @property
    def is_editor_world(self) -> bool:
        """False: a server has no editor."""

class World:
    """The whole game. Each of the worlds that the server has loaded is one of its dimensions."""
    @property
    def before_events(self) -> WorldBeforeEvents:
        """Signals whose handlers run ahead of what they announce. Those of the world's cannot change the world."""
    @property
    def after_events(self) -> WorldAfterEvents:
        """Signals whose handlers run in the script phase, for what has happened."""
    @property
    def scoreboard(self) -> Scoreboard:
        """The main scoreboard."""
    @property
    def game_rules(self) -> GameRules:
        """The rules, as properties."""
    @property
    def ticking_area_manager(self) -> TickingAreaManager:
        """Keeps chunks loaded for this script."""
    @property
    def seed(self) -> str:
        """The main world's."""
    @property
    def is_hardcore(self) -> bool:
        """False: the server has no hardcore mode."""
    def get_dimension(self, dimension_id: str) -> Dimension:
        """
        Takes a world's name. `overworld` is the main world, and `nether` and `the_end` the first loaded of their
        kind.
        """
    def get_all_players(self) -> list[Player]:
        """Everyone online."""
    def get_players(
        self,
        *,
        type: str | None = None,
        exclude_types: Sequence[str] | None = None,
        families: Sequence[str] | None = None,
        exclude_families: Sequence[str] | None = None,
        name: str | None = None,
        exclude_names: Sequence[str] | None = None,
        tags: Sequence[str] | None = None,
        exclude_tags: Sequence[str] | None = None,
        game_mode: GameMode | Literal["Adventure", "Creative", "Spectator", "Survival"] | str | None = None,
        exclude_game_modes: Sequence[GameMode | Literal["Adventure", "Creative", "Spectator", "Survival"] | str] | None = None,
        min_level: float | None = None,
        max_level: float | None = None,
        min_horizontal_rotation: float | None = None,
        max_horizontal_rotation: float | None = None,
        min_vertical_rotation: float | None = None,
        max_vertical_rotation: float | None = None,
        score_options: Sequence[EntityQueryScoreOptions] | None = None,
        location: Vector3 | tuple[float, float, float] | None = None,
        min_distance: float | None = None,
        max_distance: float | None = None,
        volume: Vector3 | tuple[float, float, float] | None = None,
        closest: int | None = None,
        farthest: int | None = None,
    ) -> list[Player]:
        """Those who match."""
    def get_player(self, id: str) -> Player | None:
        """The player with this id, or None if not online."""
    def get_entity(self, id: str) -> Entity | None:
        """The entity with this id, if it is there."""
    def send_message(self, message: str | RawMessage | Sequence[str | RawMessage]) -> None:
        """Sends it to every player and the console."""
    def get_default_spawn_location(self) -> Vector3:
        """The block that a new player's feet are in."""
    def set_default_spawn_location(self, spawn_location: Vector3 | tuple[float, float, float]) -> None:
        """Moves the main world's spawn. Raises in a before handler."""
    def get_difficulty(self) -> Difficulty:
        """The main world's."""
    def set_difficulty(self, difficulty: Difficulty | Literal["Easy", "Hard", "Normal", "Peaceful"]) -> None:
        """Sets it in every loaded world. Raises in a before handler."""
    def get_time_of_day(self) -> int:
        """The main world's, in ticks from 0 to 23999."""
    def get_absolute_time(self) -> int:
        """The time of day, plus 24000 for each day so far."""
    def get_day(self) -> int:
        """How many days have passed."""
    def get_moon_phase(self) -> MoonPhase:
        """That of this day."""
    def set_time_of_day(self, time_of_day: int) -> None:
        """Sets it in every loaded world. Raises in a before handler."""
    def set_absolute_time(self, absolute_time: int) -> None:
        """Sets it in every loaded world. Raises in a before handler."""
    def get_dynamic_property(self, identifier: str) -> bool | float | str | Vector3 | None:
        """A value that this script has stored here, in this run or an earlier one."""
    def set_dynamic_property(self, identifier: str, value: bool | float | str | Vector3 | None = None) -> None:
        """Stores a value that only this script sees, or with none removes it. A string may have 32,767 characters."""
    def set_dynamic_properties(self, values: Mapping[str, bool | float | str | Vector3 | None]) -> None:
        """Stores several values: all of them, or none if one is refused."""
    def get_dynamic_property_ids(self) -> list[str]:
        """The identifiers of what this script has stored here."""
    def get_dynamic_property_total_byte_count(self) -> int:
        """The size of what this script has stored here, identifiers included."""
    def clear_dynamic_properties(self) -> None:
        """Removes all that this script has stored here."""

class Dimension:
    """One of the worlds that the server has loaded."""
    @property
    def id(self) -> str:
        """What `world.get_dimension` takes, such as `minecraft:overworld`."""
    @property
    def name(self) -> str:
        """The name that plugins and commands know it by."""
    @property
    def is_valid(self) -> bool:
        """Whether it is loaded."""
    @property
    def height_range(self) -> NumberRange:
        """Blocks fit from `min` up to, but not at, `max`."""
    def get_block(self, location: Vector3 | tuple[float, float, float]) -> Block:
        """Raises outside the world, and in a chunk that is not loaded."""
    def get_block_above(
        self,
        location: Vector3 | tuple[float, float, float],
        *,
        include_types: Sequence[str] | None = None,
        exclude_types: Sequence[str] | None = None,
        include_permutations: Sequence[BlockPermutation] | None = None,
        exclude_permutations: Sequence[BlockPermutation] | None = None,
        include_liquid_blocks: bool | None = None,
        include_passable_blocks: bool | None = None,
        max_distance: float | None = None,
    ) -> Block | None:
        """The first block above this one, by default a solid one."""
    def get_block_below(
        self,
        location: Vector3 | tuple[float, float, float],
        *,
        include_types: Sequence[str] | None = None,
        exclude_types: Sequence[str] | None = None,
        include_permutations: Sequence[BlockPermutation] | None = None,
        exclude_permutations: Sequence[BlockPermutation] | None = None,
        include_liquid_blocks: bool | None = None,
        include_passable_blocks: bool | None = None,
        max_distance: float | None = None,
    ) -> Block | None:
        """The first block below this one, by default a solid one."""
    def get_topmost_block(
        self,
        location_xz: VectorXZ | tuple[float, float],
        min_height: float | None = None,
    ) -> Block | None:
        """The highest block that is solid or liquid, looking down from `min_height` or else from the top."""
    def get_block_from_ray(
        self,
        location: Vector3 | tuple[float, float, float],
        direction: Vector3 | tuple[float, float, float],
        *,
        include_types: Sequence[str] | None = None,
        exclude_types: Sequence[str] | None = None,
        include_permutations: Sequence[BlockPermutation] | None = None,
        exclude_permutations: Sequence[BlockPermutation] | None = None,
        include_liquid_blocks: bool | None = None,
        include_passable_blocks: bool | None = None,
        max_distance: float | None = None,
    ) -> BlockRaycastHit | None:
        """The first block on a ray, within 1,024 blocks and the loaded chunks."""
    def get_blocks(
        self,
        volume: BlockVolumeBase,
        allow_unloaded_chunks: bool | None = None,
        *,
        include_types: Sequence[str] | None = None,
        exclude_types: Sequence[str] | None = None,
        include_permutations: Sequence[BlockPermutation] | None = None,
        exclude_permutations: Sequence[BlockPermutation] | None = None,
    ) -> ListBlockVolume:
        """The places of the blocks that pass the filter, in a volume of a size that `fill_blocks` takes."""
    def contains_block(
        self,
        volume: BlockVolumeBase,
        allow_unloaded_chunks: bool | None = None,
        *,
        include_types: Sequence[str] | None = None,
        exclude_types: Sequence[str] | None = None,
        include_permutations: Sequence[BlockPermutation] | None = None,
        exclude_permutations: Sequence[BlockPermutation] | None = None,
    ) -> bool:
        """Whether `get_blocks` would find any."""
    def get_biome(self, location: Vector3 | tuple[float, float, float]) -> BiomeType:
        """The biome there, by Java Edition's id."""
    def get_light_level(self, location: Vector3 | tuple[float, float, float]) -> int:
        """From blocks and the sky as it is now, 0 to 15."""
    def get_sky_light_level(self, location: Vector3 | tuple[float, float, float]) -> int:
        """From the sky, 0 to 15, whatever the time."""
    def set_block_type(self, location: Vector3 | tuple[float, float, float], block_type: BlockType | str) -> None:
        """Puts a block there, in its default state. Raises in a before handler."""
    def set_block_permutation(
        self,
        location: Vector3 | tuple[float, float, float],
        permutation: BlockPermutation,
    ) -> None:
        """Puts a block there. Raises in a before handler."""
    def fill_blocks(
        self,
        volume: BlockVolumeBase,
        block: BlockPermutation | BlockType | str,
        *,
        block_filter: BlockFilter | None = None,
        ignore_chunk_bound_errors: bool | None = None,
    ) -> ListBlockVolume:
        """
        Fills a box of up to 32,768 blocks, or a list of up to 4,096, in one step. Gives the places that changed.
        Raises in a before handler.
        """
    def is_chunk_loaded(self, location: Vector3 | tuple[float, float, float]) -> bool:
        """Whether blocks there can be used."""
    def load_chunk(self, location: Vector3 | tuple[float, float, float]) -> Future[None]:
        """Loads the chunk at a location, and keeps it until `unload_chunk` or the end of the script."""
    def unload_chunk(self, location: Vector3 | tuple[float, float, float]) -> None:
        """Undoes `load_chunk`. The chunk stays while anything else needs it."""
    def get_players(
        self,
        *,
        type: str | None = None,
        exclude_types: Sequence[str] | None = None,
        families: Sequence[str] | None = None,
        exclude_families: Sequence[str] | None = None,
        name: str | None = None,
        exclude_names: Sequence[str] | None = None,
        tags: Sequence[str] | None = None,
        exclude_tags: Sequence[str] | None = None,
        game_mode: GameMode | Literal["Adventure", "Creative", "Spectator", "Survival"] | str | None = None,
        exclude_game_modes: Sequence[GameMode | Literal["Adventure", "Creative", "Spectator", "Survival"] | str] | None = None,
        min_level: float | None = None,
        max_level: float | None = None,
        min_horizontal_rotation: float | None = None,
        max_horizontal_rotation: float | None = None,
        min_vertical_rotation: float | None = None,
        max_vertical_rotation: float | None = None,
        score_options: Sequence[EntityQueryScoreOptions] | None = None,
        location: Vector3 | tuple[float, float, float] | None = None,
        min_distance: float | None = None,
        max_distance: float | None = None,
        volume: Vector3 | tuple[float, float, float] | None = None,
        closest: int | None = None,
        farthest: int | None = None,
    ) -> list[Player]:
        """Those here who match."""
    def get_entities(
        self,
        *,
        type: str | None = None,
        exclude_types: Sequence[str] | None = None,
        families: Sequence[str] | None = None,
        exclude_families: Sequence[str] | None = None,
        name: str | None = None,
        exclude_names: Sequence[str] | None = None,
        tags: Sequence[str] | None = None,
        exclude_tags: Sequence[str] | None = None,
        game_mode: GameMode | Literal["Adventure", "Creative", "Spectator", "Survival"] | str | None = None,
        exclude_game_modes: Sequence[GameMode | Literal["Adventure", "Creative", "Spectator", "Survival"] | str] | None = None,
        min_level: float | None = None,
        max_level: float | None = None,
        min_horizontal_rotation: float | None = None,
        max_horizontal_rotation: float | None = None,
        min_vertical_rotation: float | None = None,
        max_vertical_rotation: float | None = None,
        score_options: Sequence[EntityQueryScoreOptions] | None = None,
        location: Vector3 | tuple[float, float, float] | None = None,
        min_distance: float | None = None,
        max_distance: float | None = None,
        volume: Vector3 | tuple[float, float, float] | None = None,
        closest: int | None = None,
        farthest: int | None = None,
    ) -> list[Entity]:
        """Those here that match, players too."""
    def get_entities_at_block_location(self, location: Vector3 | tuple[float, float, float]) -> list[Entity]:
        """Those whose feet are in that block."""
    def spawn_item(self, item_stack: ItemStack, location: Vector3 | tuple[float, float, float]) -> Entity:
        """Drops a copy of the stack. Raises in a before handler."""
    def spawn_entity(
        self,
        identifier: EntityType | str,
        location: Vector3 | tuple[float, float, float],
        *,
        initial_persistence: bool | None = None,
        initial_rotation: float | None = None,
        velocity: Vector3 | tuple[float, float, float] | None = None,
        shooter: Entity | None = None,
        tags: Sequence[str] | None = None,
        invisible: bool | None = None,
        persistent: bool | None = None,
        max_health: float | None = None,
        attack_damage: float | None = None,
        equipment: EntityEquipment | None = None,
        baby: bool | None = None,
        fuse: int | None = None,
        text: str | RawMessage | Sequence[str | RawMessage] | None = None,
        billboard: str | None = None,
        scale: float | None = None,
        skin: Skin | None = None,
        item: ItemStack | None = None,
        block: BlockPermutation | None = None,
        facing: str | None = None,
        painting: str | None = None,
        experience: int | None = None,
    ) -> Entity:
        """
        The options take the settings of `Entity.configure` too. No mob despawns, so `initial_persistence` is
        ignored. Raises in a before handler.
        """
    def create_explosion(
        self,
        location: Vector3 | tuple[float, float, float],
        radius: float,
        *,
        breaks_blocks: bool | None = None,
        causes_fire: bool | None = None,
        source: Entity | None = None,
    ) -> bool:
        """
        `radius` is its power: TNT's is 4, and the most is 1,000. It reaches 32 blocks at most. Raises in a before
        handler.
        """
    def get_entities_from_ray(
        self,
        location: Vector3 | tuple[float, float, float],
        direction: Vector3 | tuple[float, float, float],
        *,
        type: str | None = None,
        exclude_types: Sequence[str] | None = None,
        families: Sequence[str] | None = None,
        exclude_families: Sequence[str] | None = None,
        name: str | None = None,
        exclude_names: Sequence[str] | None = None,
        tags: Sequence[str] | None = None,
        exclude_tags: Sequence[str] | None = None,
        game_mode: GameMode | Literal["Adventure", "Creative", "Spectator", "Survival"] | str | None = None,
        exclude_game_modes: Sequence[GameMode | Literal["Adventure", "Creative", "Spectator", "Survival"] | str] | None = None,
        min_level: float | None = None,
        max_level: float | None = None,
        min_horizontal_rotation: float | None = None,
        max_horizontal_rotation: float | None = None,
        min_vertical_rotation: float | None = None,
        max_vertical_rotation: float | None = None,
        score_options: Sequence[EntityQueryScoreOptions] | None = None,
        ignore_block_collision: bool | None = None,
        include_liquid_blocks: bool | None = None,
        include_passable_blocks: bool | None = None,
        max_distance: float | None = None,
    ) -> list[EntityRaycastHit]:
        """Those that it meets before a block, the nearest first."""
    def play_sound(
        self,
        sound_id: str,
        location: Vector3 | tuple[float, float, float],
        *,
        pitch: float | None = None,
        volume: float | None = None,
    ) -> None:
        """
        Plays a sound to the players nearby. It takes Java Edition's names and Bedrock's commonest. Any other is
        silent. Raises in a before handler.
        """
    def spawn_particle(self, effect_name: str, location: Vector3 | tuple[float, float, float]) -> None:
        """
        Shows a particle to the players nearby. It takes Java Edition's names and Bedrock's commonest. Raises in a
        before handler.
        """
    def get_weather(self) -> WeatherType:
        """As it is now."""
    def set_weather(
        self,
        weather_type: WeatherType | Literal["Clear", "Rain", "Thunder"],
        duration: int | None = None,
    ) -> None:
        """Without a `duration` in ticks, it lasts as long as natural weather would. Raises in a before handler."""
    def run_command(self, command_string: str) -> CommandResult:
        """
        Runs a command at this world's spawn, as a level 2 operator. Raises for one that is unknown or mistyped.
        Raises in a before handler.
        """
    def run_command_async(self, command_string: str) -> Future[CommandResult]:
        """1.x's form of `run_command`. It runs the command at once, or from a before handler a tick later."""

class DimensionTypes:
    """Lists the dimensions that are loaded."""
    @staticmethod
    def get(dimension_type_id: str) -> DimensionType | None:
        """None if it is not loaded."""
    @staticmethod
    def get_all() -> list[DimensionType]:
        """The main one first."""

class BiomeType:
    """A kind of biome."""
    @property
    def id(self) -> str:
        """Java Edition's id, such as `minecraft:plains`."""

class GameRules:
    """Reading gives the main world's rule, and setting changes that of every loaded world."""
    @property
    def command_block_output(self) -> bool:
        """Java Edition's rule of that name. A before handler cannot set it."""
    @command_block_output.setter
    def command_block_output(self, value: bool) -> None: ...
    @property
    def command_blocks_enabled(self) -> bool:
        """Java Edition's rule of that name. A before handler cannot set it."""
    @command_blocks_enabled.setter
    def command_blocks_enabled(self, value: bool) -> None: ...
    @property
    def do_day_light_cycle(self) -> bool:
        """Java Edition's rule of that name. A before handler cannot set it."""
    @do_day_light_cycle.setter
    def do_day_light_cycle(self, value: bool) -> None: ...
    @property
    def do_entity_drops(self) -> bool:
        """Java Edition's rule of that name. A before handler cannot set it."""
    @do_entity_drops.setter
    def do_entity_drops(self, value: bool) -> None: ...
    @property
    def do_fire_tick(self) -> bool:
        """Java Edition's rule of that name. A before handler cannot set it."""
    @do_fire_tick.setter
    def do_fire_tick(self, value: bool) -> None: ...
    @property
    def do_immediate_respawn(self) -> bool:
        """Java Edition's rule of that name. A before handler cannot set it."""
    @do_immediate_respawn.setter
    def do_immediate_respawn(self, value: bool) -> None: ...
    @property
    def do_insomnia(self) -> bool:
        """Java Edition's rule of that name. A before handler cannot set it."""
    @do_insomnia.setter
    def do_insomnia(self, value: bool) -> None: ...
    @property
    def do_limited_crafting(self) -> bool:
        """Java Edition's rule of that name. A before handler cannot set it."""
    @do_limited_crafting.setter
    def do_limited_crafting(self, value: bool) -> None: ...
    @property
    def do_mob_loot(self) -> bool:
        """Java Edition's rule of that name. A before handler cannot set it."""
    @do_mob_loot.setter
    def do_mob_loot(self, value: bool) -> None: ...
    @property
    def do_mob_spawning(self) -> bool:
        """Java Edition's rule of that name. A before handler cannot set it."""
    @do_mob_spawning.setter
    def do_mob_spawning(self, value: bool) -> None: ...
    @property
    def do_tile_drops(self) -> bool:
        """Java Edition's rule of that name. A before handler cannot set it."""
    @do_tile_drops.setter
    def do_tile_drops(self, value: bool) -> None: ...
    @property
    def do_weather_cycle(self) -> bool:
        """Java Edition's rule of that name. A before handler cannot set it."""
    @do_weather_cycle.setter
    def do_weather_cycle(self, value: bool) -> None: ...
    @property
    def drowning_damage(self) -> bool:
        """Java Edition's rule of that name. A before handler cannot set it."""
    @drowning_damage.setter
    def drowning_damage(self, value: bool) -> None: ...
    @property
    def fall_damage(self) -> bool:
        """Java Edition's rule of that name. A before handler cannot set it."""
    @fall_damage.setter
    def fall_damage(self, value: bool) -> None: ...
    @property
    def fire_damage(self) -> bool:
        """Java Edition's rule of that name. A before handler cannot set it."""
    @fire_damage.setter
    def fire_damage(self, value: bool) -> None: ...
    @property
    def freeze_damage(self) -> bool:
        """Java Edition's rule of that name. A before handler cannot set it."""
    @freeze_damage.setter
    def freeze_damage(self, value: bool) -> None: ...
    @property
    def keep_inventory(self) -> bool:
        """Java Edition's rule of that name. A before handler cannot set it."""
    @keep_inventory.setter
    def keep_inventory(self, value: bool) -> None: ...
    @property
    def mob_griefing(self) -> bool:
        """Java Edition's rule of that name. A before handler cannot set it."""
    @mob_griefing.setter
    def mob_griefing(self, value: bool) -> None: ...
    @property
    def natural_regeneration(self) -> bool:
        """Java Edition's rule of that name. A before handler cannot set it."""
    @natural_regeneration.setter
    def natural_regeneration(self, value: bool) -> None: ...
    @property
    def projectiles_can_break_blocks(self) -> bool:
        """Java Edition's rule of that name. A before handler cannot set it."""
    @projectiles_can_break_blocks.setter
    def projectiles_can_break_blocks(self, value: bool) -> None: ...
    @property
    def pvp(self) -> bool:
        """Java Edition's rule of that name. A before handler cannot set it."""
    @pvp.setter
    def pvp(self, value: bool) -> None: ...
    @property
    def send_command_feedback(self) -> bool:
        """Java Edition's rule of that name. A before handler cannot set it."""
    @send_command_feedback.setter
    def send_command_feedback(self, value: bool) -> None: ...
    @property
    def show_death_messages(self) -> bool:
        """Java Edition's rule of that name. A before handler cannot set it."""
    @show_death_messages.setter
    def show_death_messages(self, value: bool) -> None: ...
    @property
    def tnt_explodes(self) -> bool:
        """Java Edition's rule of that name. A before handler cannot set it."""
    @tnt_explodes.setter
    def tnt_explodes(self, value: bool) -> None: ...
    @property
    def tnt_explosion_drop_decay(self) -> bool:
        """Java Edition's rule of that name. A before handler cannot set it."""
    @tnt_explosion_drop_decay.setter
    def tnt_explosion_drop_decay(self, value: bool) -> None: ...
    @property
    def max_command_chain_length(self) -> int:
        """Java Edition's rule of that name. A before handler cannot set it."""
    @max_command_chain_length.setter
    def max_command_chain_length(self, value: int) -> None: ...
    @property
    def players_sleeping_percentage(self) -> int:
        """Java Edition's rule of that name. A before handler cannot set it."""
    @players_sleeping_percentage.setter
    def players_sleeping_percentage(self, value: int) -> None: ...
    @property
    def random_tick_speed(self) -> int:
        """Java Edition's rule of that name. A before handler cannot set it."""
    @random_tick_speed.setter
    def random_tick_speed(self, value: int) -> None: ...
    @property
    def spawn_radius(self) -> int:
        """Java Edition's rule of that name. A before handler cannot set it."""
    @spawn_radius.setter
    def spawn_radius(self, value: int) -> None: ...

class TickingAreaManager:
    """Keeps boxes of chunks loaded. Each script has its own areas, which end when it is unloaded."""
    @property
    def chunk_count(self) -> int:
        """Of all its areas."""
    @property
    def max_chunk_count(self) -> int:
        """The most that they can have."""
    def create_ticking_area(
        self,
        identifier: str,
        *,
        dimension: Dimension,
        from_: Vector3 | tuple[float, float, float],
        to: Vector3 | tuple[float, float, float],
    ) -> Future[None]:
        """Is done once all its chunks are loaded. Raises in a before handler."""
    def has_capacity(
        self,
        *,
        dimension: Dimension,
        from_: Vector3 | tuple[float, float, float],
        to: Vector3 | tuple[float, float, float],
    ) -> bool:
        """Whether such an area would fit."""
    def has_ticking_area(self, identifier: str) -> bool:
        """Whether there is one."""
    def get_ticking_area(self, identifier: str | TickingArea) -> TickingArea | None:
        """As it is now."""
    def get_all_ticking_areas(self) -> list[TickingArea]:
        """As they are now."""
    def remove_ticking_area(self, identifier: str | TickingArea) -> None:
        """Lets its chunks go. Raises in a before handler."""
    def remove_all_ticking_areas(self) -> None:
        """Lets all their chunks go. Raises in a before handler."""

class Block:
    """A place in a dimension. It always shows what is there now, and raises while its chunk is not loaded."""
    @property
    def dimension(self) -> Dimension:
        """Where it is."""
    @property
    def location(self) -> Vector3:
        """Its lowest corner."""
    @property
    def x(self) -> int:
        """Of its location."""
    @property
    def y(self) -> int:
        """Of its location."""
    @property
    def z(self) -> int:
        """Of its location."""
    @property
    def is_valid(self) -> bool:
        """Whether its dimension and its chunk are loaded."""
    @property
    def type_id(self) -> str:
        """Java Edition's id, such as `minecraft:oak_log`."""
    @property
    def type(self) -> BlockType:
        """Its kind."""
    @property
    def permutation(self) -> BlockPermutation:
        """Its kind and state at this moment."""
    @property
    def localization_key(self) -> str:
        """The key of its name, for `translate`."""
    @property
    def is_air(self) -> bool:
        """Whether it is air, cave air or void air."""
    @property
    def is_liquid(self) -> bool:
        """Whether it is water or lava. A waterlogged block is not."""
    @property
    def is_solid(self) -> bool:
        """Whether players collide with it."""
    @property
    def is_waterlogged(self) -> bool:
        """Whether it holds water."""
    def above(self, steps: int | None = None) -> Block:
        """The block that many steps up, by default 1."""
    def below(self, steps: int | None = None) -> Block:
        """The block that many steps down, by default 1."""
    def north(self, steps: int | None = None) -> Block:
        """The block that many steps towards lower z, by default 1."""
    def south(self, steps: int | None = None) -> Block:
        """The block that many steps towards higher z, by default 1."""
    def west(self, steps: int | None = None) -> Block:
        """The block that many steps towards lower x, by default 1."""
    def east(self, steps: int | None = None) -> Block:
        """The block that many steps towards higher x, by default 1."""
    def offset(self, offset: Vector3 | tuple[float, float, float]) -> Block:
        """The block that far from this one."""
    def center(self) -> Vector3:
        """Its middle."""
    def bottom_center(self) -> Vector3:
        """The middle of its floor."""
    def matches(self, block_name: str, states: Mapping[str, bool | float | str] | None = None) -> bool:
        """Whether it is of this type, and has the states that are given."""
    def get_item_stack(self, amount: int | None = None, with_data: bool | None = None) -> ItemStack | None:
        """The item of the same name, if there is one. `with_data`, for a container's contents, is not supported."""
    def get_light_level(self) -> int:
        """From blocks and the sky as it is now, 0 to 15."""
    def get_sky_light_level(self) -> int:
        """From the sky, 0 to 15, whatever the time."""
    @overload
    def get_component(
        self,
        component_id: Literal["minecraft:sign", "sign", BlockComponentTypes.SIGN],
    ) -> BlockSignComponent | None:
        """None if it has no such component. Raises for one that it would have in Bedrock, and Yeow lacks."""
    @overload
    def get_component(
        self,
        component_id: Literal["minecraft:inventory", "inventory", BlockComponentTypes.INVENTORY, EntityComponentTypes.INVENTORY, ItemComponentTypes.INVENTORY],
    ) -> BlockInventoryComponent | None:
        """None if it has no such component. Raises for one that it would have in Bedrock, and Yeow lacks."""
    @overload
    def get_component(self, component_id: str) -> BlockComponent | None:
        """None if it has no such component. Raises for one that it would have in Bedrock, and Yeow lacks."""
    def has_component(self, component_id: str) -> bool:
        """Whether `get_component` gives one."""
    def get_components(self) -> list[BlockComponent]:
        """All that `get_component` gives."""
    def set_type(self, block_type: BlockType | str) -> None:
        """Puts that block here, in its default state. Raises in a before handler."""
    def set_permutation(self, permutation: BlockPermutation) -> None:
        """Puts that block here. Raises in a before handler."""
    def set_waterlogged(self, is_waterlogged: bool) -> None:
        """Raises for a block that cannot hold water, unless it is to be dry. Raises in a before handler."""

class BlockPermutation:
    """A kind of block in one state. States have Java Edition's names and values, such as `facing: 'north'`."""
    @staticmethod
    def resolve(block_name: str, states: Mapping[str, bool | float | str] | None = None) -> BlockPermutation:
        """States that are left out take their defaults."""
    @property
    def type(self) -> BlockType:
        """Its kind."""
    @property
    def localization_key(self) -> str:
        """The key of its name, for `translate`."""
    def get_all_states(self) -> dict[str, bool | float | str]:
        """Every state, by name."""
    def get_state(self, state_name: str) -> bool | float | str | None:
        """None if this block has no such state. It raises for a name that no block has."""
    def with_state(self, name: str, value: bool | float | str) -> BlockPermutation:
        """The same block with one state changed."""
    def matches(self, block_name: str, states: Mapping[str, bool | float | str] | None = None) -> bool:
        """Whether it is of this type, and has the states that are given."""
    def get_item_stack(self, amount: int | None = None) -> ItemStack | None:
        """The item of the same name, if there is one."""

class BlockType:
    """A kind of block, whatever its state."""
    @property
    def id(self) -> str:
        """Java Edition's id, such as `minecraft:oak_log`."""
    @property
    def localization_key(self) -> str:
        """The key of its name, for `translate`."""

class BlockTypes:
    """Finds kinds of block."""
    @staticmethod
    def get(type_name: str) -> BlockType | None:
        """The type with this id, if there is one."""
    @staticmethod
    def get_all() -> list[BlockType]:
        """Every type."""

class BlockStates:
    """The states that blocks have, each with the values that it takes on any block."""
    @staticmethod
    def get(state_name: str) -> BlockStateType | None:
        """None if no block has it."""
    @staticmethod
    def get_all() -> list[BlockStateType]:
        """Every state."""

class Component:
    """One side of an entity, an item or a block."""
    @property
    def is_valid(self) -> bool:
        """Whether what it belongs to is still there."""
    @property
    def type_id(self) -> str:
        """Such as `minecraft:inventory`."""

class BlockComponent(Component):
    """One side of a block."""
    @property
    def block(self) -> Block:
        """Where it is."""

class BlockSignComponent(BlockComponent):
    """The text of a sign. Where no side is given, it is the front."""
    component_id: Final = "minecraft:sign"
    @property
    def is_valid(self) -> bool:
        """Whether it is still there."""
    @property
    def is_waxed(self) -> bool:
        """Whether players are kept from editing it."""
    def get_text(self, side: SignSide | Literal["Back", "Front"] | None = None) -> str:
        """Its lines, with newlines between."""
    def get_text_dye_color(self, side: SignSide | Literal["Back", "Front"] | None = None) -> DyeColor | None:
        """None for black, which is the default."""
    def set_text(
        self,
        message: str | RawMessage | Sequence[str | RawMessage],
        side: SignSide | Literal["Back", "Front"] | None = None,
    ) -> None:
        """Takes up to four lines, with newlines between. Raises in a before handler."""
    def set_text_dye_color(
        self,
        color: DyeColor | Literal["Black", "Blue", "Brown", "Cyan", "Gray", "Green", "LightBlue", "Lime", "Magenta", "Orange", "Pink", "Purple", "Red", "Silver", "White", "Yellow"] | None = None,
        side: SignSide | Literal["Back", "Front"] | None = None,
    ) -> None:
        """Without a colour, black. Raises in a before handler."""
    def set_waxed(self, waxed: bool) -> None:
        """Keeps players from editing it, or lets them. Raises in a before handler."""

class BlockVolumeBase:
    """A set of places, in no dimension."""
    def get_block_location_iterator(self) -> Iterator[Vector3]:
        """Goes through its places."""
    def get_capacity(self) -> int:
        """How many places it has."""
    def get_min(self) -> Vector3:
        """The lowest corner of its bounds."""
    def get_max(self) -> Vector3:
        """The highest corner of its bounds."""
    def get_span(self) -> Vector3:
        """The size of its bounds, in blocks."""
    def is_inside(self, location: Vector3 | tuple[float, float, float]) -> bool:
        """Whether it has the block at a location."""
    def translate(self, delta: Vector3 | tuple[float, float, float]) -> None:
        """Moves it."""

class BlockVolume(BlockVolumeBase):
    """The box between two corners, both included."""
    def __init__(
        self,
        from_: Vector3 | tuple[float, float, float],
        to: Vector3 | tuple[float, float, float],
    ) -> None:
        """Takes any two opposite corners."""
    @property
    def from_(self) -> Vector3:
        """A corner."""
    @from_.setter
    def from_(self, value: Vector3 | tuple[float, float, float]) -> None: ...
    @property
    def to(self) -> Vector3:
        """A corner."""
    @to.setter
    def to(self, value: Vector3 | tuple[float, float, float]) -> None: ...
    def intersects(self, other: BlockVolume) -> BlockVolumeIntersection:
        """How the other lies to this one."""

class ListBlockVolume(BlockVolumeBase):
    """Any set of places."""
    def __init__(self, locations: Sequence[Vector3 | tuple[float, float, float]]) -> None:
        """Starts with these."""
    def add(self, locations: Sequence[Vector3 | tuple[float, float, float]]) -> None:
        """Adds those that it lacks."""
    def remove(self, locations: Sequence[Vector3 | tuple[float, float, float]]) -> None:
        """Removes those that it has."""

class Entity:
    """
    A player, a mob, or any other thing that is no block. Once it is gone, only `id`, `type_id` and `is_valid`
    work.
    """
    @property
    def id(self) -> str:
        """Its UUID, which lasts across restarts."""
    @property
    def type_id(self) -> str:
        """Such as `minecraft:player` or `minecraft:zombie`."""
    @property
    def is_valid(self) -> bool:
        """False once it is gone. A player is valid again when they return."""
    @property
    def name_tag(self) -> str:
        """
        It floats above the entity. But a player's shows in the player list until they leave, and not above their
        head. A before handler cannot set it.
        """
    @name_tag.setter
    def name_tag(self, value: str) -> None: ...
    @property
    def scoreboard_identity(self) -> ScoreboardIdentity | None:
        """None until it has a score."""
    @property
    def location(self) -> Vector3:
        """The middle of its underside."""
    @property
    def dimension(self) -> Dimension:
        """Where it is."""
    def get_head_location(self) -> Vector3:
        """Where it sees from."""
    def get_rotation(self) -> Vector2:
        """`x` is the pitch, and `y` the yaw. An item's are always 0."""
    def get_view_direction(self) -> Vector3:
        """One block long."""
    def get_aabb(self) -> AABB:
        """The space that its body takes. `extent` is from the centre to a corner."""
    def get_block_from_view_direction(
        self,
        *,
        include_types: Sequence[str] | None = None,
        exclude_types: Sequence[str] | None = None,
        include_permutations: Sequence[BlockPermutation] | None = None,
        exclude_permutations: Sequence[BlockPermutation] | None = None,
        include_liquid_blocks: bool | None = None,
        include_passable_blocks: bool | None = None,
        max_distance: float | None = None,
    ) -> BlockRaycastHit | None:
        """The first block that it looks at."""
    def get_entities_from_view_direction(
        self,
        *,
        type: str | None = None,
        exclude_types: Sequence[str] | None = None,
        families: Sequence[str] | None = None,
        exclude_families: Sequence[str] | None = None,
        name: str | None = None,
        exclude_names: Sequence[str] | None = None,
        tags: Sequence[str] | None = None,
        exclude_tags: Sequence[str] | None = None,
        game_mode: GameMode | Literal["Adventure", "Creative", "Spectator", "Survival"] | str | None = None,
        exclude_game_modes: Sequence[GameMode | Literal["Adventure", "Creative", "Spectator", "Survival"] | str] | None = None,
        min_level: float | None = None,
        max_level: float | None = None,
        min_horizontal_rotation: float | None = None,
        max_horizontal_rotation: float | None = None,
        min_vertical_rotation: float | None = None,
        max_vertical_rotation: float | None = None,
        score_options: Sequence[EntityQueryScoreOptions] | None = None,
        ignore_block_collision: bool | None = None,
        include_liquid_blocks: bool | None = None,
        include_passable_blocks: bool | None = None,
        max_distance: float | None = None,
    ) -> list[EntityRaycastHit]:
        """The others that it looks at before a block, the nearest first."""
    def teleport(
        self,
        location: Vector3 | tuple[float, float, float],
        *,
        dimension: Dimension | None = None,
        rotation: Vector2 | tuple[float, float] | None = None,
        facing_location: Vector3 | tuple[float, float, float] | None = None,
        check_for_blocks: bool | None = None,
        keep_velocity: bool | None = None,
    ) -> None:
        """Moves it. Raises where `try_teleport` would return False. Raises in a before handler."""
    def try_teleport(
        self,
        location: Vector3 | tuple[float, float, float],
        *,
        dimension: Dimension | None = None,
        rotation: Vector2 | tuple[float, float] | None = None,
        facing_location: Vector3 | tuple[float, float, float] | None = None,
        check_for_blocks: bool | None = None,
        keep_velocity: bool | None = None,
    ) -> bool:
        """
        False for a dead player, or with `check_for_blocks` where a block is in the way or the chunk is not
        loaded. Raises in a before handler.
        """
    def set_rotation(self, rotation: Vector2 | tuple[float, float]) -> None:
        """Turns it by a teleport on the spot, so a rider gets off. Raises in a before handler."""
    def look_at(self, target_location: Vector3 | tuple[float, float, float]) -> None:
        """Turns it as `set_rotation` does. Raises in a before handler."""
    @property
    def is_on_ground(self) -> bool:
        """Whether a block bears it."""
    @property
    def is_sneaking(self) -> bool:
        """Only a player can be."""
    @property
    def is_sprinting(self) -> bool:
        """Only a player can be."""
    def get_velocity(self) -> Vector3:
        """In blocks per tick. A player's is that of their last move."""
    def clear_velocity(self) -> None:
        """Stops it. Raises in a before handler."""
    def apply_impulse(self, vector: Vector3 | tuple[float, float, float]) -> None:
        """Adds to its velocity, up to 10 along each axis. Raises in a before handler."""
    def apply_knockback(
        self,
        horizontal_force: VectorXZ | float,
        vertical_strength: float,
        old_horizontal: float | None = None,
        old_vertical: float | None = None,
    ) -> None:
        """
        Replaces its velocity. It also takes the form of 1.x: directionX, directionZ, horizontal and vertical
        strength. Raises in a before handler.
        """
    def apply_damage(
        self,
        amount: float,
        *,
        cause: EntityDamageCause | Literal["anvil", "blockExplosion", "campfire", "charging", "contact", "drowning", "entityAttack", "entityExplosion", "fall", "fallingBlock", "fire", "fireTick", "fireworks", "flyIntoWall", "freezing", "lava", "lightning", "maceSmash", "magic", "magma", "none", "override", "piston", "projectile", "ramAttack", "selfDestruct", "sonicBoom", "soulCampfire", "stalactite", "stalagmite", "starve", "suffocation", "temperature", "thorns", "void", "wither"] | None = None,
        damaging_entity: Entity | None = None,
        damaging_projectile: Entity | None = None,
    ) -> bool:
        """
        False if it is not living, or is immune, as for 10 ticks to a blow no harder than the last. A cause that
        never occurs here counts as `none`, which passes armour. Raises in a before handler.
        """
    def kill(self) -> bool:
        """What is living dies, and anything else is removed. False if it is dead. Raises in a before handler."""
    def set_on_fire(self, seconds: float, use_effects: bool | None = None) -> bool:
        """
        It burns for at least that long, unless something puts it out. False for no time. `use_effects` is
        ignored. Raises in a before handler.
        """
    def extinguish_fire(self, use_effects: bool | None = None) -> bool:
        """False if it was not burning. `use_effects` is ignored. Raises in a before handler."""
    def add_effect(
        self,
        effect_type: EffectType | str,
        duration: int,
        *,
        amplifier: int | None = None,
        show_particles: bool | None = None,
    ) -> Effect | None:
        """
        For `duration` ticks, from 1 to 20,000,000. A stronger one stays in force. None if it has no such effect
        then. Raises in a before handler.
        """
    def get_effect(self, effect_type: EffectType | str) -> Effect | None:
        """None if it has none of that type."""
    def get_effects(self) -> list[Effect]:
        """All that it has."""
    def remove_effect(self, effect_type: EffectType | str) -> bool:
        """False if it has none of that type. Raises in a before handler."""
    @property
    def is_glowing(self) -> bool:
        """It is outlined, in its team's colour. A before handler cannot set it."""
    @is_glowing.setter
    def is_glowing(self, value: bool) -> None: ...
    @property
    def is_invulnerable(self) -> bool:
        """Only the void and `/kill` hurt it. A before handler cannot set it."""
    @is_invulnerable.setter
    def is_invulnerable(self, value: bool) -> None: ...
    @property
    def is_silent(self) -> bool:
        """It makes no sound. A before handler cannot set it."""
    @is_silent.setter
    def is_silent(self, value: bool) -> None: ...
    @property
    def has_gravity(self) -> bool:
        """Without it, it stays at its height. A before handler cannot set it."""
    @has_gravity.setter
    def has_gravity(self, value: bool) -> None: ...
    def configure(
        self,
        *,
        invisible: bool | None = None,
        persistent: bool | None = None,
        max_health: float | None = None,
        attack_damage: float | None = None,
        equipment: EntityEquipment | None = None,
        baby: bool | None = None,
        fuse: int | None = None,
        text: str | RawMessage | Sequence[str | RawMessage] | None = None,
        billboard: str | None = None,
        scale: float | None = None,
        skin: Skin | None = None,
        item: ItemStack | None = None,
        block: BlockPermutation | None = None,
        facing: str | None = None,
        painting: str | None = None,
        experience: int | None = None,
    ) -> None:
        """
        Changes the settings that are given, such as a hologram's `text`. Raises for one that does not suit its
        type. Raises in a before handler.
        """
    @property
    def target(self) -> Entity | None:
        """What a mob hunts."""
    def set_target(
        self,
        target: Entity | Vector3 | tuple[float, float, float] | None = None,
        speed: float | None = None,
    ) -> bool:
        """
        Has a mob hunt an entity, walk to a place, or with neither stop. A `speed` of 1 is its own. False for no
        mob. Raises in a before handler.
        """
    @overload
    def get_component(
        self,
        component_id: Literal["minecraft:inventory", "inventory", BlockComponentTypes.INVENTORY, EntityComponentTypes.INVENTORY, ItemComponentTypes.INVENTORY],
    ) -> EntityInventoryComponent | None:
        """None if it has no such component. Raises for one that it would have in Bedrock, and Yeow lacks."""
    @overload
    def get_component(
        self,
        component_id: Literal["minecraft:ender_inventory", "ender_inventory", EntityComponentTypes.ENDER_INVENTORY],
    ) -> EntityEnderInventoryComponent | None:
        """None if it has no such component. Raises for one that it would have in Bedrock, and Yeow lacks."""
    @overload
    def get_component(
        self,
        component_id: Literal["minecraft:equippable", "equippable", EntityComponentTypes.EQUIPPABLE],
    ) -> EntityEquippableComponent | None:
        """None if it has no such component. Raises for one that it would have in Bedrock, and Yeow lacks."""
    @overload
    def get_component(
        self,
        component_id: Literal["minecraft:item", "item", EntityComponentTypes.ITEM],
    ) -> EntityItemComponent | None:
        """None if it has no such component. Raises for one that it would have in Bedrock, and Yeow lacks."""
    @overload
    def get_component(
        self,
        component_id: Literal["minecraft:health", "health", EntityComponentTypes.HEALTH],
    ) -> EntityHealthComponent | None:
        """None if it has no such component. Raises for one that it would have in Bedrock, and Yeow lacks."""
    @overload
    def get_component(
        self,
        component_id: Literal["minecraft:player.hunger", "player.hunger", EntityComponentTypes.HUNGER],
    ) -> EntityHungerComponent | None:
        """None if it has no such component. Raises for one that it would have in Bedrock, and Yeow lacks."""
    @overload
    def get_component(
        self,
        component_id: Literal["minecraft:movement", "movement", EntityComponentTypes.MOVEMENT],
    ) -> EntityMovementComponent | None:
        """None if it has no such component. Raises for one that it would have in Bedrock, and Yeow lacks."""
    @overload
    def get_component(
        self,
        component_id: Literal["minecraft:onfire", "onfire", EntityComponentTypes.ON_FIRE],
    ) -> EntityOnFireComponent | None:
        """None if it has no such component. Raises for one that it would have in Bedrock, and Yeow lacks."""
    @overload
    def get_component(
        self,
        component_id: Literal["minecraft:projectile", "projectile", EntityComponentTypes.PROJECTILE],
    ) -> EntityProjectileComponent | None:
        """None if it has no such component. Raises for one that it would have in Bedrock, and Yeow lacks."""
    @overload
    def get_component(
        self,
        component_id: Literal["minecraft:rideable", "rideable", EntityComponentTypes.RIDEABLE],
    ) -> EntityRideableComponent | None:
        """None if it has no such component. Raises for one that it would have in Bedrock, and Yeow lacks."""
    @overload
    def get_component(
        self,
        component_id: Literal["minecraft:riding", "riding", EntityComponentTypes.RIDING],
    ) -> EntityRidingComponent | None:
        """None if it has no such component. Raises for one that it would have in Bedrock, and Yeow lacks."""
    @overload
    def get_component(
        self,
        component_id: Literal["minecraft:type_family", "type_family", EntityComponentTypes.TYPE_FAMILY],
    ) -> EntityTypeFamilyComponent | None:
        """None if it has no such component. Raises for one that it would have in Bedrock, and Yeow lacks."""
    @overload
    def get_component(self, component_id: str) -> EntityComponent | None:
        """None if it has no such component. Raises for one that it would have in Bedrock, and Yeow lacks."""
    def has_component(self, component_id: str) -> bool:
        """Whether `get_component` gives one."""
    def get_components(self) -> list[EntityComponent]:
        """All that `get_component` gives."""
    def add_item(self, item_stack: ItemStack) -> ItemStack | None:
        """
        Adds to a player's inventory, and returns what did not fit. Another entity has no room for any. Raises in
        a before handler.
        """
    def get_dynamic_property(self, identifier: str) -> bool | float | str | Vector3 | None:
        """A value that this script has stored here, in this run or an earlier one."""
    def set_dynamic_property(self, identifier: str, value: bool | float | str | Vector3 | None = None) -> None:
        """Stores a value that only this script sees, or with none removes it. A string may have 32,767 characters."""
    def set_dynamic_properties(self, values: Mapping[str, bool | float | str | Vector3 | None]) -> None:
        """Stores several values: all of them, or none if one is refused."""
    def get_dynamic_property_ids(self) -> list[str]:
        """The identifiers of what this script has stored here."""
    def get_dynamic_property_total_byte_count(self) -> int:
        """The size of what this script has stored here, identifiers included."""
    def clear_dynamic_properties(self) -> None:
        """Removes all that this script has stored here."""
    def get_tags(self) -> list[str]:
        """They are saved with it, and shared with all scripts, plugins and commands."""
    def has_tag(self, tag: str) -> bool:
        """Letter case counts."""
    def add_tag(self, tag: str) -> bool:
        """False if it has the tag. Raises past 255 characters, or 1,024 tags. Raises in a before handler."""
    def remove_tag(self, tag: str) -> bool:
        """False if it lacks the tag. Raises in a before handler."""
    def matches(
        self,
        *,
        type: str | None = None,
        exclude_types: Sequence[str] | None = None,
        families: Sequence[str] | None = None,
        exclude_families: Sequence[str] | None = None,
        name: str | None = None,
        exclude_names: Sequence[str] | None = None,
        tags: Sequence[str] | None = None,
        exclude_tags: Sequence[str] | None = None,
        game_mode: GameMode | Literal["Adventure", "Creative", "Spectator", "Survival"] | str | None = None,
        exclude_game_modes: Sequence[GameMode | Literal["Adventure", "Creative", "Spectator", "Survival"] | str] | None = None,
        min_level: float | None = None,
        max_level: float | None = None,
        min_horizontal_rotation: float | None = None,
        max_horizontal_rotation: float | None = None,
        min_vertical_rotation: float | None = None,
        max_vertical_rotation: float | None = None,
        score_options: Sequence[EntityQueryScoreOptions] | None = None,
        location: Vector3 | tuple[float, float, float] | None = None,
        min_distance: float | None = None,
        max_distance: float | None = None,
        volume: Vector3 | tuple[float, float, float] | None = None,
        closest: int | None = None,
        farthest: int | None = None,
    ) -> bool:
        """Whether the query would find it."""
    def run_command(self, command_string: str) -> CommandResult:
        """
        Runs a command as this player, with the rights of a level 2 operator. Raises for one that is unknown or
        mistyped. Raises in a before handler.
        """
    def run_command_async(self, command_string: str) -> Future[CommandResult]:
        """1.x's form of `run_command`. It runs the command at once, or from a before handler a tick later."""
    def remove(self) -> None:
        """Takes it out of the world, with no death. Raises for a player. Raises in a before handler."""

class Player(Entity):
    """Someone who is playing. Their `name` can be read after they have left."""
    @property
    def name(self) -> str:
        """The name that they logged in with."""
    def send_message(self, message: str | RawMessage | Sequence[str | RawMessage]) -> None:
        """Sends a chat message to them alone."""
    @property
    def on_screen_display(self) -> ScreenDisplay:
        """Their titles and action bar."""
    def play_sound(
        self,
        sound_id: str,
        *,
        location: Vector3 | tuple[float, float, float] | None = None,
        volume: float | None = None,
        pitch: float | None = None,
    ) -> None:
        """Plays a sound to them alone, by default where they stand. Raises in a before handler."""
    def spawn_particle(self, effect_name: str, location: Vector3 | tuple[float, float, float]) -> None:
        """Shows a particle to them alone. Raises in a before handler."""
    def get_game_mode(self) -> GameMode:
        """As it is now."""
    def set_game_mode(
        self,
        game_mode: GameMode | Literal["Adventure", "Creative", "Spectator", "Survival"] | str,
    ) -> None:
        """It takes any letter case. Raises in a before handler."""
    @property
    def is_flying(self) -> bool:
        """In creative or spectator mode, or by leave of a plugin."""
    @property
    def selected_slot_index(self) -> int:
        """The slot of the hotbar that they hold, from 0 to 8. A before handler cannot set it."""
    @selected_slot_index.setter
    def selected_slot_index(self, value: int) -> None: ...
    @property
    def level(self) -> int:
        """The number on the experience bar."""
    @property
    def xp_earned_at_current_level(self) -> int:
        """The points within the level."""
    @property
    def total_xp_needed_for_next_level(self) -> int:
        """The points that fill the level."""
    def get_total_xp(self) -> int:
        """The points that their level and their bar are worth."""
    def add_experience(self, amount: int) -> int:
        """Gives points, or takes them. Returns `get_total_xp`. Raises in a before handler."""
    def add_levels(self, amount: int) -> int:
        """Gives levels, or takes them. Returns `level`. Raises in a before handler."""
    def reset_level(self) -> None:
        """Takes all experience. Raises in a before handler."""
    def get_spawn_point(self) -> DimensionLocation | None:
        """The block where they respawn. None if that is the world's spawn."""
    def set_spawn_point(self, spawn_point: DimensionLocation | None = None) -> None:
        """Has them respawn in the middle of that block, or with none at the spawn. Raises in a before handler."""
    def is_op(self) -> bool:
        """Whether they are an operator."""
    @property
    def player_permission_level(self) -> PlayerPermissionLevel:
        """`Operator` or `Member`."""
    @property
    def command_permission_level(self) -> CommandPermissionLevel:
        """Their level in `ops.json`, or 0. It cannot be set."""

class ScreenDisplay:
    """The text on a player's screen."""
    @property
    def is_valid(self) -> bool:
        """Whether its player is."""
    def set_title(
        self,
        title: str | RawMessage | Sequence[str | RawMessage],
        *,
        subtitle: str | RawMessage | Sequence[str | RawMessage] | None = None,
        fade_in_duration: int | None = None,
        stay_duration: int | None = None,
        fade_out_duration: int | None = None,
    ) -> None:
        """
        Shows large text. The durations are in ticks, by default 10, 70 and 20. An empty title clears the last.
        Raises in a before handler.
        """
    def update_subtitle(self, subtitle: str | RawMessage | Sequence[str | RawMessage]) -> None:
        """Changes the line under the title that is showing. Raises in a before handler."""
    def set_action_bar(self, text: str | RawMessage | Sequence[str | RawMessage]) -> None:
        """Shows a line above the hotbar. Raises in a before handler."""

class EntityComponent(Component):
    """One side of an entity. It always shows the entity as it is now."""
    @property
    def is_valid(self) -> bool:
        """Whether its entity is."""
    @property
    def entity(self) -> Entity:
        """Whose it is."""

class EntityInventoryComponent(EntityComponent):
    """What a player carries."""
    component_id: Final = "minecraft:inventory"
    @property
    def container(self) -> Container:
        """Its slots."""
    @property
    def inventory_size(self) -> int:
        """The size of its container."""
    @property
    def container_type(self) -> str:
        """A player's is `inventory`."""

class EntityEnderInventoryComponent(EntityComponent):
    """What a player finds in any ender chest."""
    component_id: Final = "minecraft:ender_inventory"
    @property
    def container(self) -> Container:
        """Its slots."""

class EntityEquippableComponent(EntityComponent):
    """What a living entity wears and holds."""
    component_id: Final = "minecraft:equippable"
    def get_equipment(
        self,
        equipment_slot: EquipmentSlot | Literal["Chest", "Feet", "Head", "Legs", "Mainhand", "Offhand"],
    ) -> ItemStack | None:
        """A copy of what is there."""
    def get_equipment_slot(
        self,
        equipment_slot: EquipmentSlot | Literal["Chest", "Feet", "Head", "Legs", "Mainhand", "Offhand"],
    ) -> ContainerSlot:
        """A player's slot itself. The main hand's follows the selected slot."""
    def set_equipment(
        self,
        equipment_slot: EquipmentSlot | Literal["Chest", "Feet", "Head", "Legs", "Mainhand", "Offhand"],
        item_stack: ItemStack | None = None,
    ) -> bool:
        """Puts any item there, or with nothing empties it. Always True. Raises in a before handler."""

class EntityItemComponent(EntityComponent):
    """What a dropped item holds."""
    component_id: Final = "minecraft:item"
    @property
    def item_stack(self) -> ItemStack:
        """A copy."""

class EntityAttributeComponent(EntityComponent):
    """A number of an entity, within bounds."""
    @property
    def current_value(self) -> float:
        """As it is now."""
    @property
    def default_value(self) -> float:
        """What it starts with."""
    @property
    def effective_min(self) -> float:
        """The least that can be set."""
    @property
    def effective_max(self) -> float:
        """The most that can be set."""
    def set_current_value(self, value: float) -> bool:
        """Raises outside the bounds. False for the health of the dead. Raises in a before handler."""
    def reset_to_default_value(self) -> None:
        """Sets `default_value`. Raises in a before handler."""
    def reset_to_min_value(self) -> None:
        """Sets `effective_min`. Raises in a before handler."""
    def reset_to_max_value(self) -> None:
        """Sets `effective_max`. Raises in a before handler."""

class EntityHealthComponent(EntityAttributeComponent):
    """The health of what is living. At 0 it dies, and only a respawn brings a player back."""
    component_id: Final = "minecraft:health"

class EntityHungerComponent(EntityAttributeComponent):
    """A player's food bar, in whole points."""
    component_id: Final = "minecraft:player.hunger"

class EntityMovementComponent(EntityAttributeComponent):
    """How fast a player walks."""
    component_id: Final = "minecraft:movement"

class EntityOnFireComponent(EntityComponent):
    """An entity has it while it burns."""
    component_id: Final = "minecraft:onfire"
    @property
    def on_fire_ticks_remaining(self) -> int:
        """0 once it is out."""

class EntityProjectileComponent(EntityComponent):
    """What is shot or thrown."""
    component_id: Final = "minecraft:projectile"
    @property
    def owner(self) -> Entity | None:
        """Who is blamed for what it hits. A before handler cannot set it."""
    @owner.setter
    def owner(self, value: Entity | None) -> None: ...
    def shoot(self, velocity: Vector3 | tuple[float, float, float], *, uncertainty: float | None = None) -> None:
        """Gives it that velocity, in blocks per tick. A bow's `uncertainty` is 1. Raises in a before handler."""

class EntityRideableComponent(EntityComponent):
    """Any entity can carry others."""
    component_id: Final = "minecraft:rideable"
    def add_rider(self, rider: Entity) -> bool:
        """False if that would make a ring. Raises in a before handler."""
    def eject_rider(self, rider: Entity) -> None:
        """Does nothing to one that does not ride it. Raises in a before handler."""
    def eject_riders(self) -> None:
        """Ejects them all. Raises in a before handler."""
    def get_riders(self) -> list[Entity]:
        """Those who sit on it."""

class EntityRidingComponent(EntityComponent):
    """An entity has it while it rides another."""
    component_id: Final = "minecraft:riding"
    @property
    def entity_riding_on(self) -> Entity:
        """Raises once it has got off."""

class EntityTypeFamilyComponent(EntityComponent):
    """The families are its type's name, `mob` and `monster`."""
    component_id: Final = "minecraft:type_family"
    def get_type_families(self) -> list[str]:
        """All that it is in."""
    def has_type_family(self, type_family: str) -> bool:
        """Whether it is in that one."""

class Effect:
    """An entity's effect of one type, as it is now."""
    @property
    def type_id(self) -> str:
        """Such as `minecraft:speed`."""
    @property
    def is_valid(self) -> bool:
        """False once it has ended."""
    @property
    def amplifier(self) -> int:
        """0 is level I."""
    @property
    def duration(self) -> int:
        """The ticks that are left, or -1 for ever."""

class EffectType:
    """A kind of effect."""
    def get_name(self) -> str:
        """Such as `minecraft:speed`."""

class EffectTypes:
    """The kinds of effect."""
    @staticmethod
    def get(identifier: str) -> EffectType | None:
        """None for an unknown one."""
    @staticmethod
    def get_all() -> list[EffectType]:
        """All of Java Edition's."""

class EntityType:
    """A kind of entity."""
    @property
    def id(self) -> str:
        """Such as `minecraft:zombie`."""
    @property
    def localization_key(self) -> str:
        """Such as `entity.minecraft.zombie`."""

class EntityTypes:
    """The kinds of entity."""
    @staticmethod
    def get(identifier: str) -> EntityType | None:
        """None for an unknown one."""
    @staticmethod
    def get_all() -> list[EntityType]:
        """All of Java Edition's."""

class ItemStack:
    """Some of one item. It is a copy: to change a slot, set it there again, or use a `ContainerSlot`."""
    def __init__(self, item_type: ItemType | str, amount: int | None = None) -> None:
        """`amount` takes 1, the default, to 255, and becomes `max_amount` at most."""
    @property
    def type_id(self) -> str:
        """Java Edition's id, such as `minecraft:bread`."""
    @property
    def type(self) -> ItemType:
        """Its kind."""
    @property
    def amount(self) -> int:
        """It takes 1 to 255, and becomes `max_amount` at most."""
    @amount.setter
    def amount(self, value: int) -> None: ...
    @property
    def max_amount(self) -> int:
        """How many fit in a slot."""
    @property
    def is_stackable(self) -> bool:
        """Whether a slot takes more than one."""
    def is_stackable_with(self, item_stack: ItemStack) -> bool:
        """Whether the two could share a slot. Their amounts do not count."""
    @property
    def name_tag(self) -> str | None:
        """Its given name, of up to 255 characters. An empty one removes it."""
    @name_tag.setter
    def name_tag(self, value: str | None) -> None: ...
    def get_lore(self) -> list[str]:
        """The lines under its name."""
    def set_lore(self, lore_list: Sequence[str | RawMessage] | None = None) -> None:
        """Sets the lines under its name, up to 256, or with none removes them."""
    def get_dynamic_property(self, identifier: str) -> bool | float | str | Vector3 | None:
        """A value that this script has stored in the item."""
    def set_dynamic_property(self, identifier: str, value: bool | float | str | Vector3 | None = None) -> None:
        """
        Stores a value that only this script sees, or with none removes it. As JSON, all of them may take 65,535
        bytes.
        """
    def set_dynamic_properties(self, values: Mapping[str, bool | float | str | Vector3 | None]) -> None:
        """Stores several values: all of them, or none."""
    def get_dynamic_property_ids(self) -> list[str]:
        """The identifiers of what this script has stored in the item."""
    def get_dynamic_property_total_byte_count(self) -> int:
        """The size of what this script has stored in the item, as JSON in UTF-8."""
    def clear_dynamic_properties(self) -> None:
        """Removes all that this script has stored in the item."""
    @overload
    def get_component(
        self,
        component_id: Literal["minecraft:durability", "durability", ItemComponentTypes.DURABILITY],
    ) -> ItemDurabilityComponent | None:
        """None if it has no such component. Raises for one that it would have in Bedrock, and Yeow lacks."""
    @overload
    def get_component(
        self,
        component_id: Literal["minecraft:enchantable", "enchantable", ItemComponentTypes.ENCHANTABLE],
    ) -> ItemEnchantableComponent | None:
        """None if it has no such component. Raises for one that it would have in Bedrock, and Yeow lacks."""
    @overload
    def get_component(self, component_id: str) -> ItemComponent | None:
        """None if it has no such component. Raises for one that it would have in Bedrock, and Yeow lacks."""
    def has_component(self, component_id: str) -> bool:
        """Whether `get_component` gives one."""
    def get_components(self) -> list[ItemComponent]:
        """All that `get_component` gives."""
    @property
    def localization_key(self) -> str:
        """The key of its name, for `translate`."""
    def clone(self) -> ItemStack:
        """A copy, with all its data."""
    def matches(self, item_name: str, states: Mapping[str, bool | float | str] | None = None) -> bool:
        """Whether it is of this type. Items have no `states` in Java Edition, so giving any raises."""

class ItemType:
    """A kind of item."""
    @property
    def id(self) -> str:
        """Java Edition's id, such as `minecraft:bread`."""
    @property
    def localization_key(self) -> str:
        """The key of its name, for `translate`."""

class ItemTypes:
    """The kinds of item."""
    @staticmethod
    def get(item_id: str) -> ItemType | None:
        """None for air, or what is no item."""
    @staticmethod
    def get_all() -> list[ItemType]:
        """All but air."""

class ItemComponent(Component):
    """It reads and changes the `ItemStack` that it came from."""

class ItemDurabilityComponent(ItemComponent):
    """The wear of a tool, a weapon or armour."""
    component_id: Final = "minecraft:durability"
    @property
    def max_durability(self) -> int:
        """The damage that wears it out."""
    @property
    def damage(self) -> int:
        """From 0 to `max_durability`."""
    @damage.setter
    def damage(self, value: int) -> None: ...
    @property
    def unbreakable(self) -> bool:
        """Whether it never wears."""
    @unbreakable.setter
    def unbreakable(self, value: bool) -> None: ...

class ItemEnchantableComponent(ItemComponent):
    """An item's enchantments."""
    component_id: Final = "minecraft:enchantable"
    def get_enchantments(self) -> list[Enchantment]:
        """All but those of data packs."""
    def get_enchantment(self, enchantment_type: EnchantmentType | str) -> Enchantment | None:
        """None if the item lacks it."""
    def has_enchantment(self, enchantment_type: EnchantmentType | str) -> bool:
        """At any level."""
    def can_add_enchantment(self, enchantment: EnchantmentOptions) -> bool:
        """Whether it suits the item, and goes with the others on it."""
    def add_enchantment(self, enchantment: EnchantmentOptions) -> None:
        """Raises unless `can_add_enchantment`."""
    def add_enchantments(self, enchantments: Sequence[EnchantmentOptions]) -> None:
        """Adds all of them, or none."""
    def remove_enchantment(self, enchantment_type: EnchantmentType | str) -> None:
        """Does nothing if the item lacks it."""
    def remove_all_enchantments(self) -> None:
        """Curses too."""

class EnchantmentType:
    """A kind of enchantment."""
    def __init__(self, enchantment_type: str) -> None:
        """Raises for an unknown one."""
    @property
    def id(self) -> str:
        """Without a namespace, such as `sharpness`."""
    @property
    def max_level(self) -> int:
        """The highest that `add_enchantment` takes."""

class EnchantmentTypes:
    """The kinds of enchantment."""
    @staticmethod
    def get(enchantment_id: str) -> EnchantmentType | None:
        """None for an unknown one."""
    @staticmethod
    def get_all() -> list[EnchantmentType]:
        """All of Java Edition's."""

class Container:
    """The slots of a player or a block. A player's are the hotbar, 0 to 8, and the rest, 9 to 35."""
    @property
    def is_valid(self) -> bool:
        """False while its player is away, or its block is gone or not loaded."""
    @property
    def size(self) -> int:
        """Its number of slots."""
    @property
    def empty_slots_count(self) -> int:
        """How many hold nothing."""
    def get_item(self, slot: int) -> ItemStack | None:
        """A copy of what the slot holds."""
    def get_slot(self, slot: int) -> ContainerSlot:
        """The slot itself, whatever it holds from now on."""
    def contains(self, item_stack: ItemStack) -> bool:
        """Whether `find` finds it."""
    def find(self, item_stack: ItemStack) -> int | None:
        """The first slot with such an item, in any amount."""
    def find_last(self, item_stack: ItemStack) -> int | None:
        """The last slot with such an item, in any amount."""
    def first_item(self) -> int | None:
        """The first slot that holds anything."""
    def first_empty_slot(self) -> int | None:
        """The first slot that holds nothing."""
    def set_item(self, slot: int, item_stack: ItemStack | None = None) -> None:
        """Replaces what the slot holds, or with nothing empties it. Raises in a before handler."""
    def add_item(self, item_stack: ItemStack) -> ItemStack | None:
        """Tops up such stacks, then fills empty slots. Returns what did not fit. Raises in a before handler."""
    def clear_all(self) -> None:
        """Empties every slot. Raises in a before handler."""
    def move_item(self, from_slot: int, to_slot: int, to_container: Container) -> None:
        """Moves as much of a slot as fits into another. The rest stays. Raises in a before handler."""
    def swap_items(self, slot: int, other_slot: int, other_container: Container) -> None:
        """Exchanges what two slots hold. Raises in a before handler."""
    def transfer_item(self, from_slot: int, to_container: Container) -> ItemStack | None:
        """
        Moves as much of a slot as fits into a container. Returns a copy of the rest, which stays. Raises in a
        before handler.
        """

class ContainerSlot:
    """
    One slot, whose item is changed in place. The members that it shares with `ItemStack` throw while it is
    empty.
    """
    @property
    def type_id(self) -> str:
        """Java Edition's id, such as `minecraft:bread`."""
    @property
    def type(self) -> ItemType:
        """Its kind."""
    @property
    def amount(self) -> int:
        """It takes 1 to 255, and becomes `max_amount` at most. A before handler cannot set it."""
    @amount.setter
    def amount(self, value: int) -> None: ...
    @property
    def max_amount(self) -> int:
        """How many fit in a slot."""
    @property
    def is_stackable(self) -> bool:
        """Whether a slot takes more than one."""
    def is_stackable_with(self, item_stack: ItemStack) -> bool:
        """Whether the two could share a slot. Their amounts do not count."""
    @property
    def name_tag(self) -> str | None:
        """Its given name, of up to 255 characters. An empty one removes it. A before handler cannot set it."""
    @name_tag.setter
    def name_tag(self, value: str | None) -> None: ...
    def get_lore(self) -> list[str]:
        """The lines under its name."""
    def set_lore(self, lore_list: Sequence[str | RawMessage] | None = None) -> None:
        """Sets the lines under its name, up to 256, or with none removes them. Raises in a before handler."""
    def get_dynamic_property(self, identifier: str) -> bool | float | str | Vector3 | None:
        """A value that this script has stored in the item."""
    def set_dynamic_property(self, identifier: str, value: bool | float | str | Vector3 | None = None) -> None:
        """
        Stores a value that only this script sees, or with none removes it. As JSON, all of them may take 65,535
        bytes. Raises in a before handler.
        """
    def set_dynamic_properties(self, values: Mapping[str, bool | float | str | Vector3 | None]) -> None:
        """Stores several values: all of them, or none. Raises in a before handler."""
    def get_dynamic_property_ids(self) -> list[str]:
        """The identifiers of what this script has stored in the item."""
    def get_dynamic_property_total_byte_count(self) -> int:
        """The size of what this script has stored in the item, as JSON in UTF-8."""
    def clear_dynamic_properties(self) -> None:
        """Removes all that this script has stored in the item. Raises in a before handler."""
    @property
    def is_valid(self) -> bool:
        """False while its container is not valid."""
    def has_item(self) -> bool:
        """False if it is empty."""
    def get_item(self) -> ItemStack | None:
        """A copy of what it holds."""
    def set_item(self, item_stack: ItemStack | None = None) -> None:
        """Replaces what it holds, or with nothing empties it. Raises in a before handler."""

class BlockInventoryComponent(BlockComponent):
    """What a chest, a barrel or the like holds."""
    component_id: Final = "minecraft:inventory"
    @property
    def is_valid(self) -> bool:
        """Whether the block still holds items, and is loaded."""
    @property
    def container(self) -> Container | None:
        """Its slots, with both halves of a double chest. None unless `is_valid`."""

class Scoreboard:
    """The main scoreboard, which all scripts and plugins share. It is saved with the world."""
    def add_objective(self, objective_id: str, display_name: str | None = None) -> ScoreboardObjective:
        """Raises if there is one with that id, as there may be from an earlier run. Raises in a before handler."""
    def remove_objective(self, objective_id: ScoreboardObjective | str) -> bool:
        """Removes it with its scores. False if there is none. Raises in a before handler."""
    def get_objective(self, objective_id: str) -> ScoreboardObjective | None:
        """Finds one by its id."""
    def get_objectives(self) -> list[ScoreboardObjective]:
        """All of them, plugins' too."""
    def get_participants(self) -> list[ScoreboardIdentity]:
        """All who have a score in any objective."""
    def get_objective_at_display_slot(
        self,
        display_slot_id: DisplaySlotId | Literal["BelowName", "List", "Sidebar"],
    ) -> ScoreboardObjectiveDisplayOptions | None:
        """What a slot shows."""
    def set_objective_at_display_slot(
        self,
        display_slot_id: DisplaySlotId | Literal["BelowName", "List", "Sidebar"],
        *,
        objective: ScoreboardObjective,
        sort_order: ObjectiveSortOrder | Literal[0, 1] | None = None,
    ) -> ScoreboardObjective | None:
        """
        Shows an objective, and gives the one that was there. An ascending order raises, since Java clients have
        none. Raises in a before handler.
        """
    def clear_objective_at_display_slot(
        self,
        display_slot_id: DisplaySlotId | Literal["BelowName", "List", "Sidebar"],
    ) -> ScoreboardObjective | None:
        """Empties a slot, and gives what it showed. Raises in a before handler."""

class ScoreboardObjective:
    """A score for each participant. It stands for whichever objective has its id."""
    @property
    def id(self) -> str:
        """Its name on the board."""
    @property
    def display_name(self) -> str:
        """Its title, with `§` codes."""
    @property
    def is_valid(self) -> bool:
        """False once it has been removed."""
    def get_score(self, participant: Entity | ScoreboardIdentity | str) -> int | None:
        """None for one who has none."""
    def has_participant(self, participant: Entity | ScoreboardIdentity | str) -> bool:
        """Whether the participant has a score here."""
    def get_scores(self) -> list[ScoreboardScoreInfo]:
        """All of its scores."""
    def get_participants(self) -> list[ScoreboardIdentity]:
        """All who have a score here."""
    def set_score(self, participant: Entity | ScoreboardIdentity | str, score: int) -> None:
        """Sets a score, a 32-bit integer. Raises in a before handler."""
    def add_score(self, participant: Entity | ScoreboardIdentity | str, score_to_add: int) -> int:
        """Adds to a score, or to 0 if there is none, and gives the sum. Raises in a before handler."""
    def remove_participant(self, participant: Entity | ScoreboardIdentity | str) -> bool:
        """False if it had no score here. Raises in a before handler."""

class ScoreboardIdentity:
    """Whoever has scores. A player's are under their name, so that text is the same participant."""
    @property
    def display_name(self) -> str:
        """A player's name, another entity's UUID, or the text."""
    @property
    def id(self) -> int:
        """The same for one participant, in every run."""
    @property
    def is_valid(self) -> bool:
        """Whether it has a score in any objective."""
    @property
    def type(self) -> ScoreboardIdentityType:
        """A player who is offline is a `FakePlayer`."""
    def get_entity(self) -> Entity | None:
        """The player or entity, if it is there."""

class ScoreboardScoreInfo:
    """A score, as it was when it was read."""
    @property
    def participant(self) -> ScoreboardIdentity:
        """Whose it is."""
    @property
    def score(self) -> int:
        """Its value."""

class PlayerLoginBeforeEvent:
    """A player has passed the bans and the whitelist, and is not online yet."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def address(self) -> str:
        """Their IP address."""
    @property
    def kick_message(self) -> str:
        """What they are shown if it is cancelled."""
    @kick_message.setter
    def kick_message(self, value: str) -> None: ...
    @property
    def cancel(self) -> bool:
        """Set it before the handler returns to refuse."""
    @cancel.setter
    def cancel(self, value: bool) -> None: ...

class PlayerLoginBeforeEventSignal:
    """A player has passed the bans and the whitelist, and is not online yet."""
    @overload
    def subscribe[F: Callable[[PlayerLoginBeforeEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerLoginBeforeEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerLoginBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerJoinBeforeEvent:
    """A player joins. Afterwards, `world.get_player` finds them if they are still online."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def join_message(self) -> str | None:
        """What everyone is told. None announces nothing."""
    @join_message.setter
    def join_message(self, value: str | None) -> None: ...

class PlayerJoinBeforeEventSignal:
    """A player joins. Afterwards, `world.get_player` finds them if they are still online."""
    @overload
    def subscribe[F: Callable[[PlayerJoinBeforeEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerJoinBeforeEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerJoinBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerLeaveBeforeEvent:
    """A player leaves."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def quit_message(self) -> str | None:
        """What everyone is told. None announces nothing."""
    @quit_message.setter
    def quit_message(self, value: str | None) -> None: ...

class PlayerLeaveBeforeEventSignal:
    """A player leaves."""
    @overload
    def subscribe[F: Callable[[PlayerLeaveBeforeEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerLeaveBeforeEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerLeaveBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class ChatSendBeforeEvent:
    """A player sends a chat line."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def sender(self) -> Player:
        """The player who acts."""
    @property
    def message(self) -> str:
        """As plain text."""
    @message.setter
    def message(self, value: str) -> None: ...
    @property
    def format(self) -> str:
        """The whole line: `%1$s` is the name, and `%2$s` the message."""
    @format.setter
    def format(self, value: str) -> None: ...
    @property
    def targets(self) -> list[Player]:
        """Who gets it, at first everyone."""
    @targets.setter
    def targets(self, value: Sequence[Player]) -> None: ...
    @property
    def cancel(self) -> bool:
        """Set it before the handler returns to refuse."""
    @cancel.setter
    def cancel(self, value: bool) -> None: ...

class ChatSendBeforeEventSignal:
    """A player sends a chat line."""
    @overload
    def subscribe[F: Callable[[ChatSendBeforeEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[ChatSendBeforeEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[ChatSendBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerCommandBeforeEvent:
    """A player types a command."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def message(self) -> str:
        """It starts with the slash."""
    @message.setter
    def message(self, value: str) -> None: ...
    @property
    def cancel(self) -> bool:
        """Set it before the handler returns to refuse."""
    @cancel.setter
    def cancel(self, value: bool) -> None: ...

class PlayerCommandBeforeEventSignal:
    """A player types a command."""
    @overload
    def subscribe[F: Callable[[PlayerCommandBeforeEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerCommandBeforeEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerCommandBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerMoveBeforeEvent:
    """A player moves or turns."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def from_location(self) -> Vector3:
        """Where their feet were."""
    @property
    def from_rotation(self) -> Vector2:
        """How they were facing."""
    @property
    def from_dimension(self) -> Dimension:
        """Where they were."""
    @property
    def to_location(self) -> Vector3:
        """Where their feet end up."""
    @to_location.setter
    def to_location(self, value: Vector3 | tuple[float, float, float]) -> None: ...
    @property
    def to_rotation(self) -> Vector2:
        """How they end up facing."""
    @to_rotation.setter
    def to_rotation(self, value: Vector2 | tuple[float, float]) -> None: ...
    @property
    def to_dimension(self) -> Dimension:
        """Where they end up."""
    @to_dimension.setter
    def to_dimension(self, value: Dimension) -> None: ...
    @property
    def cancel(self) -> bool:
        """Set it before the handler returns to refuse."""
    @cancel.setter
    def cancel(self, value: bool) -> None: ...

class PlayerMoveBeforeEventSignal:
    """A player moves or turns."""
    @overload
    def subscribe[F: Callable[[PlayerMoveBeforeEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerMoveBeforeEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerMoveBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerTeleportBeforeEvent:
    """A player is teleported."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def from_location(self) -> Vector3:
        """Where their feet were."""
    @property
    def from_rotation(self) -> Vector2:
        """How they were facing."""
    @property
    def from_dimension(self) -> Dimension:
        """Where they were."""
    @property
    def to_location(self) -> Vector3:
        """Where their feet end up."""
    @to_location.setter
    def to_location(self, value: Vector3 | tuple[float, float, float]) -> None: ...
    @property
    def to_rotation(self) -> Vector2:
        """How they end up facing."""
    @to_rotation.setter
    def to_rotation(self, value: Vector2 | tuple[float, float]) -> None: ...
    @property
    def to_dimension(self) -> Dimension:
        """Where they end up."""
    @to_dimension.setter
    def to_dimension(self, value: Dimension) -> None: ...
    @property
    def cause(self) -> str:
        """`PLUGIN`, `COMMAND`, `SPECTATE`, `ENDER_PEARL` or `UNKNOWN`."""
    @property
    def cancel(self) -> bool:
        """Set it before the handler returns to refuse."""
    @cancel.setter
    def cancel(self, value: bool) -> None: ...

class PlayerTeleportBeforeEventSignal:
    """A player is teleported."""
    @overload
    def subscribe[F: Callable[[PlayerTeleportBeforeEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerTeleportBeforeEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerTeleportBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerGameModeChangeBeforeEvent:
    """A player's game mode changes."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def from_game_mode(self) -> GameMode:
        """The old one."""
    @property
    def to_game_mode(self) -> GameMode:
        """The new one."""
    @property
    def cancel(self) -> bool:
        """Set it before the handler returns to refuse."""
    @cancel.setter
    def cancel(self, value: bool) -> None: ...

class PlayerGameModeChangeBeforeEventSignal:
    """A player's game mode changes."""
    @overload
    def subscribe[F: Callable[[PlayerGameModeChangeBeforeEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerGameModeChangeBeforeEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerGameModeChangeBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerToggleSneakBeforeEvent:
    """A player starts or stops sneaking."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def sneaking(self) -> bool:
        """True as they start."""
    @property
    def cancel(self) -> bool:
        """Set it before the handler returns to refuse."""
    @cancel.setter
    def cancel(self, value: bool) -> None: ...

class PlayerToggleSneakBeforeEventSignal:
    """A player starts or stops sneaking."""
    @overload
    def subscribe[F: Callable[[PlayerToggleSneakBeforeEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerToggleSneakBeforeEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerToggleSneakBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerToggleFlightBeforeEvent:
    """A player who may fly starts or stops flying."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def flying(self) -> bool:
        """True as they start."""
    @property
    def cancel(self) -> bool:
        """Set it before the handler returns to refuse."""
    @cancel.setter
    def cancel(self, value: bool) -> None: ...

class PlayerToggleFlightBeforeEventSignal:
    """A player who may fly starts or stops flying."""
    @overload
    def subscribe[F: Callable[[PlayerToggleFlightBeforeEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerToggleFlightBeforeEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerToggleFlightBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class FoodLevelChangeBeforeEvent:
    """Hunger or a meal changes a player's food level."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def old_food_level(self) -> int:
        """From 0 to 20."""
    @property
    def new_food_level(self) -> int:
        """What it becomes."""
    @new_food_level.setter
    def new_food_level(self, value: int) -> None: ...
    @property
    def cancel(self) -> bool:
        """Set it before the handler returns to refuse."""
    @cancel.setter
    def cancel(self, value: bool) -> None: ...

class FoodLevelChangeBeforeEventSignal:
    """Hunger or a meal changes a player's food level."""
    @overload
    def subscribe[F: Callable[[FoodLevelChangeBeforeEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[FoodLevelChangeBeforeEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[FoodLevelChangeBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerRespawnBeforeEvent:
    """A dead player respawns."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def to_location(self) -> Vector3:
        """Where their feet end up."""
    @to_location.setter
    def to_location(self, value: Vector3 | tuple[float, float, float]) -> None: ...
    @property
    def to_rotation(self) -> Vector2:
        """How they end up facing."""
    @to_rotation.setter
    def to_rotation(self, value: Vector2 | tuple[float, float]) -> None: ...
    @property
    def to_dimension(self) -> Dimension:
        """Where they end up."""
    @to_dimension.setter
    def to_dimension(self, value: Dimension) -> None: ...

class PlayerRespawnBeforeEventSignal:
    """A dead player respawns."""
    @overload
    def subscribe[F: Callable[[PlayerRespawnBeforeEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerRespawnBeforeEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerRespawnBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerBreakBlockBeforeEvent:
    """A player breaks a block."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def block(self) -> Block:
        """The place, with whatever is there now."""
    @property
    def dimension(self) -> Dimension:
        """Where it happens."""
    @property
    def cancel(self) -> bool:
        """Set it before the handler returns to refuse."""
    @cancel.setter
    def cancel(self, value: bool) -> None: ...
    @property
    def item_stack(self) -> ItemStack | None:
        """A copy of what was in the hand, if anything."""
    @property
    def drop_items(self) -> bool:
        """Whether the block drops its loot and experience."""
    @drop_items.setter
    def drop_items(self, value: bool) -> None: ...

class PlayerBreakBlockBeforeEventSignal:
    """A player breaks a block."""
    @overload
    def subscribe[F: Callable[[PlayerBreakBlockBeforeEvent], object]](
        self,
        callback: F,
        *,
        block_types: Sequence[str] | None = None,
        permutations: Sequence[BlockPermutation] | None = None,
    ) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerBreakBlockBeforeEvent], object]](
        self,
        *,
        block_types: Sequence[str] | None = None,
        permutations: Sequence[BlockPermutation] | None = None,
    ) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerBreakBlockBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerPlaceBlockBeforeEvent:
    """A player places a block."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def block(self) -> Block:
        """The place, with whatever is there now."""
    @property
    def dimension(self) -> Dimension:
        """Where it happens."""
    @property
    def cancel(self) -> bool:
        """Set it before the handler returns to refuse."""
    @cancel.setter
    def cancel(self, value: bool) -> None: ...
    @property
    def face(self) -> Direction:
        """That of the block which it is placed against."""
    @property
    def permutation_to_place(self) -> BlockPermutation:
        """What is to be there."""
    @property
    def permutation_being_placed(self) -> BlockPermutation:
        """The name of `permutation_to_place` in version 1."""
    @property
    def replaced_block_permutation(self) -> BlockPermutation:
        """What it takes the place of."""

class PlayerPlaceBlockBeforeEventSignal:
    """A player places a block."""
    @overload
    def subscribe[F: Callable[[PlayerPlaceBlockBeforeEvent], object]](
        self,
        callback: F,
        *,
        block_types: Sequence[str] | None = None,
        permutations: Sequence[BlockPermutation] | None = None,
    ) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerPlaceBlockBeforeEvent], object]](
        self,
        *,
        block_types: Sequence[str] | None = None,
        permutations: Sequence[BlockPermutation] | None = None,
    ) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerPlaceBlockBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class SignChangeBeforeEvent:
    """A player finishes editing a side of a sign."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def block(self) -> Block:
        """The place, with whatever is there now."""
    @property
    def dimension(self) -> Dimension:
        """Where it happens."""
    @property
    def side(self) -> SignSide:
        """The one that they wrote on."""
    @property
    def lines(self) -> list[str]:
        """Up to four. It is a copy: assign a list to change them."""
    @lines.setter
    def lines(self, value: Sequence[str]) -> None: ...
    @property
    def cancel(self) -> bool:
        """Set it before the handler returns to refuse."""
    @cancel.setter
    def cancel(self, value: bool) -> None: ...

class SignChangeBeforeEventSignal:
    """A player finishes editing a side of a sign."""
    @overload
    def subscribe[F: Callable[[SignChangeBeforeEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[SignChangeBeforeEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[SignChangeBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerInteractBeforeEvent:
    """A player clicks a block or the air, or steps on a plate or a tripwire."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def action(self) -> str:
        """`LEFT_CLICK_` or `RIGHT_CLICK_`, then `BLOCK` or `AIR`; or `PHYSICAL`, a step."""
    @property
    def hand(self) -> str:
        """`main` or `off`."""
    @property
    def is_sneaking(self) -> bool:
        """Whether they sneak as they do it."""
    @property
    def item_stack(self) -> ItemStack | None:
        """A copy of what was in the hand, if anything."""
    @property
    def dimension(self) -> Dimension:
        """Where it happens."""
    @property
    def block(self) -> Block | None:
        """None in the air."""
    @property
    def block_face(self) -> Direction | None:
        """None in the air, and for a step."""
    @property
    def cancel(self) -> bool:
        """Set it before the handler returns to refuse."""
    @cancel.setter
    def cancel(self, value: bool) -> None: ...

class PlayerInteractBeforeEventSignal:
    """A player clicks a block or the air, or steps on a plate or a tripwire."""
    @overload
    def subscribe[F: Callable[[PlayerInteractBeforeEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerInteractBeforeEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerInteractBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerInteractWithBlockBeforeEvent:
    """A player right-clicks a block. Cancelling also keeps them from placing or using what they hold."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def block(self) -> Block:
        """The place, with whatever is there now."""
    @property
    def block_face(self) -> Direction:
        """The one that is clicked."""
    @property
    def item_stack(self) -> ItemStack | None:
        """A copy of what was in the hand, if anything."""
    @property
    def is_first_event(self) -> bool:
        """False where the off hand tries after the main one."""
    @property
    def cancel(self) -> bool:
        """Set it before the handler returns to refuse."""
    @cancel.setter
    def cancel(self, value: bool) -> None: ...

class PlayerInteractWithBlockBeforeEventSignal:
    """A player right-clicks a block. Cancelling also keeps them from placing or using what they hold."""
    @overload
    def subscribe[F: Callable[[PlayerInteractWithBlockBeforeEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerInteractWithBlockBeforeEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerInteractWithBlockBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class ItemUseBeforeEvent:
    """A player right-clicks with an item, in the air or at a block that has no use of its own."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def source(self) -> Player:
        """The player who acts."""
    @property
    def item_stack(self) -> ItemStack | None:
        """A copy of what was in the hand, if anything."""
    @property
    def cancel(self) -> bool:
        """Set it before the handler returns to refuse."""
    @cancel.setter
    def cancel(self, value: bool) -> None: ...

class ItemUseBeforeEventSignal:
    """A player right-clicks with an item, in the air or at a block that has no use of its own."""
    @overload
    def subscribe[F: Callable[[ItemUseBeforeEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[ItemUseBeforeEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[ItemUseBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class ItemUseOnBeforeEvent:
    """From version 1: a player right-clicks a block with an item."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def source(self) -> Player:
        """The player who acts."""
    @property
    def block(self) -> Block:
        """The place, with whatever is there now."""
    @property
    def block_face(self) -> Direction:
        """The one that is clicked."""
    @property
    def item_stack(self) -> ItemStack | None:
        """A copy of what was in the hand, if anything."""
    @property
    def cancel(self) -> bool:
        """Set it before the handler returns to refuse."""
    @cancel.setter
    def cancel(self, value: bool) -> None: ...

class ItemUseOnBeforeEventSignal:
    """From version 1: a player right-clicks a block with an item."""
    @overload
    def subscribe[F: Callable[[ItemUseOnBeforeEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[ItemUseOnBeforeEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[ItemUseOnBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class InventoryOpenBeforeEvent:
    """A window opens."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def inventory_type(self) -> str:
        """Of the top half, such as `CHEST`. A player's own is `CRAFTING`."""
    @property
    def inventory_id(self) -> str | None:
        """That of a menu."""
    @property
    def block(self) -> Block | None:
        """That of a container."""
    @property
    def title(self) -> str:
        """What it is headed with."""
    @property
    def cancel(self) -> bool:
        """Set it before the handler returns to refuse."""
    @cancel.setter
    def cancel(self, value: bool) -> None: ...

class InventoryOpenBeforeEventSignal:
    """A window opens."""
    @overload
    def subscribe[F: Callable[[InventoryOpenBeforeEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[InventoryOpenBeforeEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[InventoryOpenBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class InventoryClickBeforeEvent:
    """A player clicks in a window."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def inventory_type(self) -> str:
        """Of the top half, such as `CHEST`. A player's own is `CRAFTING`."""
    @property
    def inventory_id(self) -> str | None:
        """That of a menu."""
    @property
    def block(self) -> Block | None:
        """That of a container."""
    @property
    def slot(self) -> int:
        """It counts within the half that is clicked, and is -999 outside."""
    @property
    def is_top(self) -> bool:
        """Which half is clicked."""
    @property
    def action(self) -> str:
        """Such as `LEFT`, `SHIFT_RIGHT`, `NUMBER_KEY` or `DROP`."""
    @property
    def hotbar_key(self) -> int:
        """The hotbar slot, for `NUMBER_KEY`."""
    @property
    def is_left_click(self) -> bool:
        """With or without shift."""
    @property
    def is_right_click(self) -> bool:
        """With or without shift."""
    @property
    def is_shift_click(self) -> bool:
        """With either button."""
    @property
    def item_stack(self) -> ItemStack | None:
        """A whole copy of what was in the slot."""
    @property
    def recipe(self) -> str | None:
        """The key of the recipe, if the click would craft."""
    @property
    def clicked_item(self) -> ItemStack | None:
        """
        What is in the slot, by type and amount. Setting it replaces the stack before the click, even a cancelled
        one.
        """
    @clicked_item.setter
    def clicked_item(self, value: ItemStack | None) -> None: ...
    @property
    def cursor_item(self) -> ItemStack | None:
        """
        What is on the cursor, by type and amount. Setting it replaces the stack before the click, even a
        cancelled one.
        """
    @cursor_item.setter
    def cursor_item(self, value: ItemStack | None) -> None: ...
    @property
    def cancel(self) -> bool:
        """Set it before the handler returns to refuse."""
    @cancel.setter
    def cancel(self, value: bool) -> None: ...

class InventoryClickBeforeEventSignal:
    """A player clicks in a window."""
    @overload
    def subscribe[F: Callable[[InventoryClickBeforeEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[InventoryClickBeforeEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[InventoryClickBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerItemConsumeBeforeEvent:
    """A player finishes eating or drinking."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def item_stack(self) -> ItemStack:
        """A copy of the stack, as it was before."""
    @property
    def hand(self) -> str:
        """`main` or `off`."""
    @property
    def cancel(self) -> bool:
        """Set it before the handler returns to refuse."""
    @cancel.setter
    def cancel(self, value: bool) -> None: ...

class PlayerItemConsumeBeforeEventSignal:
    """A player finishes eating or drinking."""
    @overload
    def subscribe[F: Callable[[PlayerItemConsumeBeforeEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerItemConsumeBeforeEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerItemConsumeBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class EntityItemDropBeforeEvent:
    """A player raises an item."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def item_stack(self) -> ItemStack:
        """A copy of it."""
    @property
    def location(self) -> Vector3:
        """Where the item is."""
    @property
    def dimension(self) -> Dimension:
        """Where it happens."""
    @property
    def entity(self) -> Player:
        """The player who acts."""
    @property
    def cancel(self) -> bool:
        """Set it before the handler returns to refuse."""
    @cancel.setter
    def cancel(self, value: bool) -> None: ...

class EntityItemDropBeforeEventSignal:
    """A player raises an item."""
    @overload
    def subscribe[F: Callable[[EntityItemDropBeforeEvent], object]](
        self,
        callback: F,
        *,
        entity_filter: EntityQueryOptions | None = None,
        item_filter: ItemFilter | None = None,
    ) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[EntityItemDropBeforeEvent], object]](
        self,
        *,
        entity_filter: EntityQueryOptions | None = None,
        item_filter: ItemFilter | None = None,
    ) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[EntityItemDropBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class EntityItemPickupBeforeEvent:
    """A player picks up an item. If it is cancelled, they try again after 20 ticks."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def item_stack(self) -> ItemStack:
        """A copy of it."""
    @property
    def location(self) -> Vector3:
        """Where the item is."""
    @property
    def dimension(self) -> Dimension:
        """Where it happens."""
    @property
    def entity(self) -> Player:
        """The player who acts."""
    @property
    def item(self) -> Entity:
        """The dropped item."""
    @property
    def cancel(self) -> bool:
        """Set it before the handler returns to refuse."""
    @cancel.setter
    def cancel(self, value: bool) -> None: ...

class EntityItemPickupBeforeEventSignal:
    """A player picks up an item. If it is cancelled, they try again after 20 ticks."""
    @overload
    def subscribe[F: Callable[[EntityItemPickupBeforeEvent], object]](
        self,
        callback: F,
        *,
        entity_filter: EntityQueryOptions | None = None,
        item_filter: ItemFilter | None = None,
    ) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[EntityItemPickupBeforeEvent], object]](
        self,
        *,
        entity_filter: EntityQueryOptions | None = None,
        item_filter: ItemFilter | None = None,
    ) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[EntityItemPickupBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class EntitySpawnBeforeEvent:
    """An entity appears. Items and experience that spill do not raise this."""
    @property
    def entity(self) -> Entity:
        """It is valid in a before handler too."""
    @property
    def cause(self) -> EntityInitializationCause:
        """Always `Spawned`."""
    @property
    def location(self) -> Vector3:
        """The exact place."""
    @property
    def dimension(self) -> Dimension:
        """Where it happens."""
    @property
    def cancel(self) -> bool:
        """Set it before the handler returns to refuse."""
    @cancel.setter
    def cancel(self, value: bool) -> None: ...

class EntitySpawnBeforeEventSignal:
    """An entity appears. Items and experience that spill do not raise this."""
    @overload
    def subscribe[F: Callable[[EntitySpawnBeforeEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[EntitySpawnBeforeEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[EntitySpawnBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerInteractWithEntityBeforeEvent:
    """A player right-clicks an entity with their main hand."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def target(self) -> Entity:
        """What they click."""
    @property
    def item_stack(self) -> ItemStack | None:
        """A copy of what was in the hand, if anything."""
    @property
    def cancel(self) -> bool:
        """Set it before the handler returns to refuse."""
    @cancel.setter
    def cancel(self, value: bool) -> None: ...

class PlayerInteractWithEntityBeforeEventSignal:
    """A player right-clicks an entity with their main hand."""
    @overload
    def subscribe[F: Callable[[PlayerInteractWithEntityBeforeEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerInteractWithEntityBeforeEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerInteractWithEntityBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerInteractEntityBeforeEvent:
    """A player clicks an entity. Cancelling a left click stops the attack."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def target(self) -> Entity:
        """What they click."""
    @property
    def action(self) -> str:
        """`LEFT_CLICK` or `RIGHT_CLICK`."""
    @property
    def hand(self) -> str:
        """`main` or `off`."""
    @property
    def is_sneaking(self) -> bool:
        """As they click."""
    @property
    def item_stack(self) -> ItemStack | None:
        """A copy of what was in the hand, if anything."""
    @property
    def cancel(self) -> bool:
        """Set it before the handler returns to refuse."""
    @cancel.setter
    def cancel(self, value: bool) -> None: ...

class PlayerInteractEntityBeforeEventSignal:
    """A player clicks an entity. Cancelling a left click stops the attack."""
    @overload
    def subscribe[F: Callable[[PlayerInteractEntityBeforeEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerInteractEntityBeforeEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerInteractEntityBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class EntityTargetBeforeEvent:
    """A mob starts or stops hunting."""
    @property
    def entity(self) -> Entity:
        """The mob."""
    @property
    def target(self) -> Entity | None:
        """None as it stops."""
    @target.setter
    def target(self, value: Entity | None) -> None: ...
    @property
    def cancel(self) -> bool:
        """Set it before the handler returns to refuse."""
    @cancel.setter
    def cancel(self, value: bool) -> None: ...

class EntityTargetBeforeEventSignal:
    """A mob starts or stops hunting."""
    @overload
    def subscribe[F: Callable[[EntityTargetBeforeEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[EntityTargetBeforeEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[EntityTargetBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class ProjectileLaunchBeforeEvent:
    """A projectile is shot or thrown. If it is cancelled, nothing is used up."""
    @property
    def projectile(self) -> Entity:
        """The arrow or the like."""
    @property
    def source(self) -> Entity | None:
        """Who shot or threw it, if they were still there."""
    @property
    def location(self) -> Vector3:
        """The exact place."""
    @property
    def dimension(self) -> Dimension:
        """Where it happens."""
    @property
    def cancel(self) -> bool:
        """Set it before the handler returns to refuse."""
    @cancel.setter
    def cancel(self, value: bool) -> None: ...

class ProjectileLaunchBeforeEventSignal:
    """A projectile is shot or thrown. If it is cancelled, nothing is used up."""
    @overload
    def subscribe[F: Callable[[ProjectileLaunchBeforeEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[ProjectileLaunchBeforeEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[ProjectileLaunchBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class ProjectileHitBeforeEvent:
    """A projectile meets an entity or a block. If it is cancelled, it has no effect there."""
    @property
    def projectile(self) -> Entity:
        """The arrow or the like."""
    @property
    def source(self) -> Entity | None:
        """Who shot or threw it, if they were still there."""
    @property
    def location(self) -> Vector3:
        """The exact place."""
    @property
    def dimension(self) -> Dimension:
        """Where it happens."""
    @property
    def hit_vector(self) -> Vector3:
        """The way that it flew, one block long."""
    @property
    def hit_entity(self) -> Entity | None:
        """None for a block."""
    @property
    def hit_block(self) -> Block | None:
        """None for an entity."""
    @property
    def cancel(self) -> bool:
        """Set it before the handler returns to refuse."""
    @cancel.setter
    def cancel(self, value: bool) -> None: ...

class ProjectileHitBeforeEventSignal:
    """A projectile meets an entity or a block. If it is cancelled, it has no effect there."""
    @overload
    def subscribe[F: Callable[[ProjectileHitBeforeEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[ProjectileHitBeforeEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[ProjectileHitBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class EntityHurtBeforeEvent:
    """A player or another living entity is hurt."""
    @property
    def hurt_entity(self) -> Entity:
        """Who is hurt."""
    @property
    def damage(self) -> float:
        """Before armour, afterwards too."""
    @damage.setter
    def damage(self, value: float) -> None: ...
    @property
    def damage_source(self) -> EntityDamageSource:
        """`damaging_entity` is who is to blame, such as an archer."""
    @property
    def cancel(self) -> bool:
        """Set it before the handler returns to refuse."""
    @cancel.setter
    def cancel(self, value: bool) -> None: ...

class EntityHurtBeforeEventSignal:
    """A player or another living entity is hurt."""
    @overload
    def subscribe[F: Callable[[EntityHurtBeforeEvent], object]](
        self,
        callback: F,
        *,
        entities: Sequence[Entity] | None = None,
        entity_types: Sequence[str] | None = None,
        entity_filter: EntityQueryOptions | None = None,
        allowed_damage_causes: Sequence[EntityDamageCause | Literal["anvil", "blockExplosion", "campfire", "charging", "contact", "drowning", "entityAttack", "entityExplosion", "fall", "fallingBlock", "fire", "fireTick", "fireworks", "flyIntoWall", "freezing", "lava", "lightning", "maceSmash", "magic", "magma", "none", "override", "piston", "projectile", "ramAttack", "selfDestruct", "sonicBoom", "soulCampfire", "stalactite", "stalagmite", "starve", "suffocation", "temperature", "thorns", "void", "wither"]] | None = None,
    ) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[EntityHurtBeforeEvent], object]](
        self,
        *,
        entities: Sequence[Entity] | None = None,
        entity_types: Sequence[str] | None = None,
        entity_filter: EntityQueryOptions | None = None,
        allowed_damage_causes: Sequence[EntityDamageCause | Literal["anvil", "blockExplosion", "campfire", "charging", "contact", "drowning", "entityAttack", "entityExplosion", "fall", "fallingBlock", "fire", "fireTick", "fireworks", "flyIntoWall", "freezing", "lava", "lightning", "maceSmash", "magic", "magma", "none", "override", "piston", "projectile", "ramAttack", "selfDestruct", "sonicBoom", "soulCampfire", "stalactite", "stalagmite", "starve", "suffocation", "temperature", "thorns", "void", "wither"]] | None = None,
    ) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[EntityHurtBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class EntityHealBeforeEvent:
    """A player or another living entity heals. Setting its health does not count."""
    @property
    def healed_entity(self) -> Entity:
        """Who heals."""
    @property
    def healing(self) -> float:
        """Even if less is missing."""
    @healing.setter
    def healing(self, value: float) -> None: ...
    @property
    def heal_source(self) -> EntityHealSource:
        """Why."""
    @property
    def cancel(self) -> bool:
        """Set it before the handler returns to refuse."""
    @cancel.setter
    def cancel(self, value: bool) -> None: ...

class EntityHealBeforeEventSignal:
    """A player or another living entity heals. Setting its health does not count."""
    @overload
    def subscribe[F: Callable[[EntityHealBeforeEvent], object]](
        self,
        callback: F,
        *,
        entity_filter: EntityQueryOptions | None = None,
        allowed_heal_causes: Sequence[EntityHealCause | Literal["Heal", "Regeneration", "SelfHeal", "TotemOfUndying"]] | None = None,
    ) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[EntityHealBeforeEvent], object]](
        self,
        *,
        entity_filter: EntityQueryOptions | None = None,
        allowed_heal_causes: Sequence[EntityHealCause | Literal["Heal", "Regeneration", "SelfHeal", "TotemOfUndying"]] | None = None,
    ) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[EntityHealBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerDeathBeforeEvent:
    """A player dies. If it is cancelled, they keep their health."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def death_type(self) -> str:
        """Such as `minecraft:generic_kill`."""
    @property
    def damage_source(self) -> EntityDamageSource:
        """`selfDestruct` is `/kill`. `damaging_entity` may be an attacker of the last 5 seconds."""
    @property
    def drops(self) -> list[ItemStack]:
        """What is left behind. It is a copy: assign a list to change it."""
    @drops.setter
    def drops(self, value: Sequence[ItemStack]) -> None: ...
    @property
    def experience(self) -> int:
        """The points that are left behind as orbs."""
    @experience.setter
    def experience(self, value: int) -> None: ...
    @property
    def death_message(self) -> str:
        """What everyone is told. An empty one announces nothing."""
    @death_message.setter
    def death_message(self, value: str) -> None: ...
    @property
    def keep_inventory(self) -> bool:
        """Whether they keep their items and experience."""
    @keep_inventory.setter
    def keep_inventory(self, value: bool) -> None: ...
    @property
    def cancel(self) -> bool:
        """Set it before the handler returns to refuse."""
    @cancel.setter
    def cancel(self, value: bool) -> None: ...

class PlayerDeathBeforeEventSignal:
    """A player dies. If it is cancelled, they keep their health."""
    @overload
    def subscribe[F: Callable[[PlayerDeathBeforeEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerDeathBeforeEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerDeathBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class EntityDeathBeforeEvent:
    """A living entity other than a player dies. If it is cancelled, it keeps its health."""
    @property
    def entity(self) -> Entity:
        """Who dies."""
    @property
    def location(self) -> Vector3:
        """The exact place."""
    @property
    def dimension(self) -> Dimension:
        """Where it happens."""
    @property
    def death_type(self) -> str:
        """Such as `minecraft:generic_kill`."""
    @property
    def damage_source(self) -> EntityDamageSource:
        """`selfDestruct` is `/kill`. `damaging_entity` may be an attacker of the last 5 seconds."""
    @property
    def drops(self) -> list[ItemStack]:
        """What is left behind. It is a copy: assign a list to change it."""
    @drops.setter
    def drops(self, value: Sequence[ItemStack]) -> None: ...
    @property
    def experience(self) -> int:
        """The points that are left behind as orbs."""
    @experience.setter
    def experience(self, value: int) -> None: ...
    @property
    def cancel(self) -> bool:
        """Set it before the handler returns to refuse."""
    @cancel.setter
    def cancel(self, value: bool) -> None: ...

class EntityDeathBeforeEventSignal:
    """A living entity other than a player dies. If it is cancelled, it keeps its health."""
    @overload
    def subscribe[F: Callable[[EntityDeathBeforeEvent], object]](
        self,
        callback: F,
        *,
        entities: Sequence[Entity] | None = None,
        entity_types: Sequence[str] | None = None,
    ) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[EntityDeathBeforeEvent], object]](
        self,
        *,
        entities: Sequence[Entity] | None = None,
        entity_types: Sequence[str] | None = None,
    ) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[EntityDeathBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class ExplosionBeforeEvent:
    """Something explodes. Cancelling spares the blocks, but entities are still hurt."""
    @property
    def source(self) -> Entity | None:
        """What explodes, such as TNT, or else the `source` that `create_explosion` was given."""
    @property
    def igniter(self) -> Entity | None:
        """Who is to blame, if they were still there."""
    @property
    def location(self) -> Vector3:
        """The exact place."""
    @property
    def dimension(self) -> Dimension:
        """Where it happens."""
    @property
    def power(self) -> float:
        """TNT's is 4."""
    def get_impacted_blocks(self) -> list[Block]:
        """Those that it breaks."""
    def set_impacted_blocks(self, blocks: Sequence[Block]) -> None:
        """Spares the blocks that are left out. None can be added."""
    @property
    def cancel(self) -> bool:
        """Set it before the handler returns to refuse."""
    @cancel.setter
    def cancel(self, value: bool) -> None: ...

class ExplosionBeforeEventSignal:
    """Something explodes. Cancelling spares the blocks, but entities are still hurt."""
    @overload
    def subscribe[F: Callable[[ExplosionBeforeEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[ExplosionBeforeEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[ExplosionBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerBucketFillBeforeEvent:
    """A player takes fluid from a block."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def block(self) -> Block:
        """The place, with whatever is there now."""
    @property
    def dimension(self) -> Dimension:
        """Where it happens."""
    @property
    def fluid(self) -> str:
        """`minecraft:water` or `minecraft:lava`."""
    @property
    def bucket(self) -> str:
        """The type of the item."""
    @property
    def hand(self) -> str:
        """`main` or `off`."""
    @property
    def cancel(self) -> bool:
        """Set it before the handler returns to refuse."""
    @cancel.setter
    def cancel(self, value: bool) -> None: ...

class PlayerBucketFillBeforeEventSignal:
    """A player takes fluid from a block."""
    @overload
    def subscribe[F: Callable[[PlayerBucketFillBeforeEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerBucketFillBeforeEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerBucketFillBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerBucketEmptyBeforeEvent:
    """A player pours fluid into a block."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def block(self) -> Block:
        """The place, with whatever is there now."""
    @property
    def dimension(self) -> Dimension:
        """Where it happens."""
    @property
    def fluid(self) -> str:
        """`minecraft:water` or `minecraft:lava`."""
    @property
    def bucket(self) -> str:
        """The type of the item."""
    @property
    def hand(self) -> str:
        """`main` or `off`."""
    @property
    def cancel(self) -> bool:
        """Set it before the handler returns to refuse."""
    @cancel.setter
    def cancel(self, value: bool) -> None: ...

class PlayerBucketEmptyBeforeEventSignal:
    """A player pours fluid into a block."""
    @overload
    def subscribe[F: Callable[[PlayerBucketEmptyBeforeEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerBucketEmptyBeforeEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerBucketEmptyBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class FluidFlowBeforeEvent:
    """Fluid flows into a block. If it is cancelled, it tries again when a block beside its source changes."""
    @property
    def block(self) -> Block:
        """The place, with whatever is there now."""
    @property
    def dimension(self) -> Dimension:
        """Where it happens."""
    @property
    def old_type_id(self) -> str:
        """The type of what was there."""
    @property
    def fluid(self) -> str:
        """`minecraft:water` or `minecraft:lava`."""
    @property
    def source_block(self) -> Block:
        """Where it comes from."""
    @property
    def cancel(self) -> bool:
        """Set it before the handler returns to refuse."""
    @cancel.setter
    def cancel(self, value: bool) -> None: ...

class FluidFlowBeforeEventSignal:
    """Fluid flows into a block. If it is cancelled, it tries again when a block beside its source changes."""
    @overload
    def subscribe[F: Callable[[FluidFlowBeforeEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[FluidFlowBeforeEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[FluidFlowBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class BlockGrowBeforeEvent:
    """A plant grows, by itself or by bone meal."""
    @property
    def block(self) -> Block:
        """The place, with whatever is there now."""
    @property
    def dimension(self) -> Dimension:
        """Where it happens."""
    @property
    def old_type_id(self) -> str:
        """The type of what was there."""
    @property
    def new_permutation(self) -> BlockPermutation:
        """What it becomes."""
    @property
    def cancel(self) -> bool:
        """Set it before the handler returns to refuse."""
    @cancel.setter
    def cancel(self, value: bool) -> None: ...
    @property
    def source_block(self) -> Block | None:
        """A fruit's stem."""

class BlockGrowBeforeEventSignal:
    """A plant grows, by itself or by bone meal."""
    @overload
    def subscribe[F: Callable[[BlockGrowBeforeEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[BlockGrowBeforeEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[BlockGrowBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class BlockSpreadBeforeEvent:
    """Grass or mycelium spreads to a block."""
    @property
    def block(self) -> Block:
        """The place, with whatever is there now."""
    @property
    def dimension(self) -> Dimension:
        """Where it happens."""
    @property
    def old_type_id(self) -> str:
        """The type of what was there."""
    @property
    def new_permutation(self) -> BlockPermutation:
        """What it becomes."""
    @property
    def cancel(self) -> bool:
        """Set it before the handler returns to refuse."""
    @cancel.setter
    def cancel(self, value: bool) -> None: ...
    @property
    def source_block(self) -> Block:
        """Where it comes from."""

class BlockSpreadBeforeEventSignal:
    """Grass or mycelium spreads to a block."""
    @overload
    def subscribe[F: Callable[[BlockSpreadBeforeEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[BlockSpreadBeforeEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[BlockSpreadBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class BlockFadeBeforeEvent:
    """Ice or snow melts, grass dies back, farmland dries, or fire burns out."""
    @property
    def block(self) -> Block:
        """The place, with whatever is there now."""
    @property
    def dimension(self) -> Dimension:
        """Where it happens."""
    @property
    def old_type_id(self) -> str:
        """The type of what was there."""
    @property
    def new_permutation(self) -> BlockPermutation:
        """What it becomes."""
    @property
    def cancel(self) -> bool:
        """Set it before the handler returns to refuse."""
    @cancel.setter
    def cancel(self, value: bool) -> None: ...

class BlockFadeBeforeEventSignal:
    """Ice or snow melts, grass dies back, farmland dries, or fire burns out."""
    @overload
    def subscribe[F: Callable[[BlockFadeBeforeEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[BlockFadeBeforeEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[BlockFadeBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class ServerPingBeforeEvent:
    """A client's server list asks for the status. Changes last for this one reply."""
    @property
    def address(self) -> str:
        """The client's IP address."""
    @property
    def motd(self) -> str:
        """The server's description."""
    @motd.setter
    def motd(self, value: str) -> None: ...
    @property
    def num_players(self) -> int:
        """How many are shown as online."""
    @num_players.setter
    def num_players(self, value: int) -> None: ...
    @property
    def max_players(self) -> int:
        """How many are shown to fit."""
    @max_players.setter
    def max_players(self, value: int) -> None: ...
    @property
    def icon(self) -> str | None:
        """A PNG in base64, to show in place of the server's own."""
    @icon.setter
    def icon(self, value: str | None) -> None: ...
    @property
    def cancel(self) -> bool:
        """Set it before the handler returns to refuse."""
    @cancel.setter
    def cancel(self, value: bool) -> None: ...

class ServerPingBeforeEventSignal:
    """A client's server list asks for the status. Changes last for this one reply."""
    @overload
    def subscribe[F: Callable[[ServerPingBeforeEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[ServerPingBeforeEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[ServerPingBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class ServerCommandBeforeEvent:
    """The console types a command."""
    @property
    def command(self) -> str:
        """It has no slash."""
    @property
    def sender(self) -> str:
        """The console's name."""
    @property
    def cancel(self) -> bool:
        """Set it before the handler returns to refuse."""
    @cancel.setter
    def cancel(self, value: bool) -> None: ...

class ServerCommandBeforeEventSignal:
    """The console types a command."""
    @overload
    def subscribe[F: Callable[[ServerCommandBeforeEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[ServerCommandBeforeEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[ServerCommandBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PermissionCheckBeforeEvent:
    """Something asks whether a player or the console has a permission."""
    @property
    def target(self) -> str:
        """A player's UUID, or `CONSOLE`."""
    @property
    def node(self) -> str:
        """The permission."""
    @property
    def default(self) -> str | None:
        """Who has it unless a handler says: `all`, `op` or `none`."""
    @property
    def allowed(self) -> bool | None:
        """A handler's answer, if one has given it."""
    @allowed.setter
    def allowed(self, value: bool | None) -> None: ...

class PermissionCheckBeforeEventSignal:
    """Something asks whether a player or the console has a permission."""
    @overload
    def subscribe[F: Callable[[PermissionCheckBeforeEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PermissionCheckBeforeEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PermissionCheckBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class WorldBeforeEvents:
    """Signals whose handlers run ahead of what they announce. Those of the world's cannot change the world."""
    @property
    def player_login(self) -> PlayerLoginBeforeEventSignal:
        """A player has passed the bans and the whitelist, and is not online yet."""
    @property
    def player_join(self) -> PlayerJoinBeforeEventSignal:
        """A player joins. Afterwards, `world.get_player` finds them if they are still online."""
    @property
    def player_leave(self) -> PlayerLeaveBeforeEventSignal:
        """A player leaves."""
    @property
    def chat_send(self) -> ChatSendBeforeEventSignal:
        """A player sends a chat line."""
    @property
    def player_command(self) -> PlayerCommandBeforeEventSignal:
        """A player types a command."""
    @property
    def player_move(self) -> PlayerMoveBeforeEventSignal:
        """A player moves or turns."""
    @property
    def player_teleport(self) -> PlayerTeleportBeforeEventSignal:
        """A player is teleported."""
    @property
    def player_game_mode_change(self) -> PlayerGameModeChangeBeforeEventSignal:
        """A player's game mode changes."""
    @property
    def player_toggle_sneak(self) -> PlayerToggleSneakBeforeEventSignal:
        """A player starts or stops sneaking."""
    @property
    def player_toggle_flight(self) -> PlayerToggleFlightBeforeEventSignal:
        """A player who may fly starts or stops flying."""
    @property
    def food_level_change(self) -> FoodLevelChangeBeforeEventSignal:
        """Hunger or a meal changes a player's food level."""
    @property
    def player_respawn(self) -> PlayerRespawnBeforeEventSignal:
        """A dead player respawns."""
    @property
    def player_break_block(self) -> PlayerBreakBlockBeforeEventSignal:
        """A player breaks a block."""
    @property
    def player_place_block(self) -> PlayerPlaceBlockBeforeEventSignal:
        """A player places a block."""
    @property
    def sign_change(self) -> SignChangeBeforeEventSignal:
        """A player finishes editing a side of a sign."""
    @property
    def player_interact(self) -> PlayerInteractBeforeEventSignal:
        """A player clicks a block or the air, or steps on a plate or a tripwire."""
    @property
    def player_interact_with_block(self) -> PlayerInteractWithBlockBeforeEventSignal:
        """A player right-clicks a block. Cancelling also keeps them from placing or using what they hold."""
    @property
    def item_use(self) -> ItemUseBeforeEventSignal:
        """A player right-clicks with an item, in the air or at a block that has no use of its own."""
    @property
    def item_use_on(self) -> ItemUseOnBeforeEventSignal:
        """From version 1: a player right-clicks a block with an item."""
    @property
    def inventory_open(self) -> InventoryOpenBeforeEventSignal:
        """A window opens."""
    @property
    def inventory_click(self) -> InventoryClickBeforeEventSignal:
        """A player clicks in a window."""
    @property
    def player_item_consume(self) -> PlayerItemConsumeBeforeEventSignal:
        """A player finishes eating or drinking."""
    @property
    def entity_item_drop(self) -> EntityItemDropBeforeEventSignal:
        """A player raises an item."""
    @property
    def entity_item_pickup(self) -> EntityItemPickupBeforeEventSignal:
        """A player picks up an item. If it is cancelled, they try again after 20 ticks."""
    @property
    def entity_spawn(self) -> EntitySpawnBeforeEventSignal:
        """An entity appears. Items and experience that spill do not raise this."""
    @property
    def player_interact_with_entity(self) -> PlayerInteractWithEntityBeforeEventSignal:
        """A player right-clicks an entity with their main hand."""
    @property
    def player_interact_entity(self) -> PlayerInteractEntityBeforeEventSignal:
        """A player clicks an entity. Cancelling a left click stops the attack."""
    @property
    def entity_target(self) -> EntityTargetBeforeEventSignal:
        """A mob starts or stops hunting."""
    @property
    def projectile_launch(self) -> ProjectileLaunchBeforeEventSignal:
        """A projectile is shot or thrown. If it is cancelled, nothing is used up."""
    @property
    def projectile_hit(self) -> ProjectileHitBeforeEventSignal:
        """A projectile meets an entity or a block. If it is cancelled, it has no effect there."""
    @property
    def entity_hurt(self) -> EntityHurtBeforeEventSignal:
        """A player or another living entity is hurt."""
    @property
    def entity_heal(self) -> EntityHealBeforeEventSignal:
        """A player or another living entity heals. Setting its health does not count."""
    @property
    def player_death(self) -> PlayerDeathBeforeEventSignal:
        """A player dies. If it is cancelled, they keep their health."""
    @property
    def entity_death(self) -> EntityDeathBeforeEventSignal:
        """A living entity other than a player dies. If it is cancelled, it keeps its health."""
    @property
    def explosion(self) -> ExplosionBeforeEventSignal:
        """Something explodes. Cancelling spares the blocks, but entities are still hurt."""
    @property
    def player_bucket_fill(self) -> PlayerBucketFillBeforeEventSignal:
        """A player takes fluid from a block."""
    @property
    def player_bucket_empty(self) -> PlayerBucketEmptyBeforeEventSignal:
        """A player pours fluid into a block."""
    @property
    def fluid_flow(self) -> FluidFlowBeforeEventSignal:
        """Fluid flows into a block. If it is cancelled, it tries again when a block beside its source changes."""
    @property
    def block_grow(self) -> BlockGrowBeforeEventSignal:
        """A plant grows, by itself or by bone meal."""
    @property
    def block_spread(self) -> BlockSpreadBeforeEventSignal:
        """Grass or mycelium spreads to a block."""
    @property
    def block_fade(self) -> BlockFadeBeforeEventSignal:
        """Ice or snow melts, grass dies back, farmland dries, or fire burns out."""
    @property
    def server_ping(self) -> ServerPingBeforeEventSignal:
        """A client's server list asks for the status. Changes last for this one reply."""
    @property
    def server_command(self) -> ServerCommandBeforeEventSignal:
        """The console types a command."""
    @property
    def permission_check(self) -> PermissionCheckBeforeEventSignal:
        """Something asks whether a player or the console has a permission."""

class PlayerLoginAfterEvent:
    """A player has passed the bans and the whitelist, and is not online yet."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def address(self) -> str:
        """Their IP address."""

class PlayerLoginAfterEventSignal:
    """A player has passed the bans and the whitelist, and is not online yet."""
    @overload
    def subscribe[F: Callable[[PlayerLoginAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerLoginAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerLoginAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerJoinAfterEvent:
    """A player joins. Afterwards, `world.get_player` finds them if they are still online."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def join_message(self) -> str | None:
        """What everyone is told. None announces nothing."""

class PlayerJoinAfterEventSignal:
    """A player joins. Afterwards, `world.get_player` finds them if they are still online."""
    @overload
    def subscribe[F: Callable[[PlayerJoinAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerJoinAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerJoinAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerSpawnAfterEvent:
    """A player has joined or respawned."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def initial_spawn(self) -> bool:
        """True as they join."""

class PlayerSpawnAfterEventSignal:
    """A player has joined or respawned."""
    @overload
    def subscribe[F: Callable[[PlayerSpawnAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerSpawnAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerSpawnAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerLeaveAfterEvent:
    """A player leaves."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def quit_message(self) -> str | None:
        """What everyone is told. None announces nothing."""

class PlayerLeaveAfterEventSignal:
    """A player leaves."""
    @overload
    def subscribe[F: Callable[[PlayerLeaveAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerLeaveAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerLeaveAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class ChatSendAfterEvent:
    """A player sends a chat line."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def sender(self) -> Player:
        """The player who acts."""
    @property
    def message(self) -> str:
        """As plain text."""
    @property
    def format(self) -> str:
        """The whole line: `%1$s` is the name, and `%2$s` the message."""
    @property
    def targets(self) -> list[Player]:
        """Who gets it, at first everyone."""

class ChatSendAfterEventSignal:
    """A player sends a chat line."""
    @overload
    def subscribe[F: Callable[[ChatSendAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[ChatSendAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[ChatSendAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerCommandAfterEvent:
    """A player types a command."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def message(self) -> str:
        """It starts with the slash."""

class PlayerCommandAfterEventSignal:
    """A player types a command."""
    @overload
    def subscribe[F: Callable[[PlayerCommandAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerCommandAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerCommandAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerResourcePackStatusAfterEvent:
    """A client has reported on a resource pack."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def status(self) -> str:
        """Such as `ACCEPTED`, `DECLINED` or `SUCCESSFULLY_LOADED`."""
    @property
    def hash(self) -> str:
        """The pack's, or empty."""

class PlayerResourcePackStatusAfterEventSignal:
    """A client has reported on a resource pack."""
    @overload
    def subscribe[F: Callable[[PlayerResourcePackStatusAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerResourcePackStatusAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerResourcePackStatusAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerMoveAfterEvent:
    """A player moves or turns."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def from_location(self) -> Vector3:
        """Where their feet were."""
    @property
    def from_rotation(self) -> Vector2:
        """How they were facing."""
    @property
    def from_dimension(self) -> Dimension:
        """Where they were."""
    @property
    def to_location(self) -> Vector3:
        """Where their feet end up."""
    @property
    def to_rotation(self) -> Vector2:
        """How they end up facing."""
    @property
    def to_dimension(self) -> Dimension:
        """Where they end up."""

class PlayerMoveAfterEventSignal:
    """A player moves or turns."""
    @overload
    def subscribe[F: Callable[[PlayerMoveAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerMoveAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerMoveAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerTeleportAfterEvent:
    """A player is teleported."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def from_location(self) -> Vector3:
        """Where their feet were."""
    @property
    def from_rotation(self) -> Vector2:
        """How they were facing."""
    @property
    def from_dimension(self) -> Dimension:
        """Where they were."""
    @property
    def to_location(self) -> Vector3:
        """Where their feet end up."""
    @property
    def to_rotation(self) -> Vector2:
        """How they end up facing."""
    @property
    def to_dimension(self) -> Dimension:
        """Where they end up."""
    @property
    def cause(self) -> str:
        """`PLUGIN`, `COMMAND`, `SPECTATE`, `ENDER_PEARL` or `UNKNOWN`."""

class PlayerTeleportAfterEventSignal:
    """A player is teleported."""
    @overload
    def subscribe[F: Callable[[PlayerTeleportAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerTeleportAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerTeleportAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerDimensionChangeAfterEvent:
    """A player has been teleported to another dimension. A respawn in another is not reported."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def from_location(self) -> Vector3:
        """Where their feet were."""
    @property
    def from_rotation(self) -> Vector2:
        """How they were facing."""
    @property
    def from_dimension(self) -> Dimension:
        """Where they were."""
    @property
    def to_location(self) -> Vector3:
        """Where their feet end up."""
    @property
    def to_rotation(self) -> Vector2:
        """How they end up facing."""
    @property
    def to_dimension(self) -> Dimension:
        """Where they end up."""

class PlayerDimensionChangeAfterEventSignal:
    """A player has been teleported to another dimension. A respawn in another is not reported."""
    @overload
    def subscribe[F: Callable[[PlayerDimensionChangeAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerDimensionChangeAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerDimensionChangeAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerGameModeChangeAfterEvent:
    """A player's game mode changes."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def from_game_mode(self) -> GameMode:
        """The old one."""
    @property
    def to_game_mode(self) -> GameMode:
        """The new one."""

class PlayerGameModeChangeAfterEventSignal:
    """A player's game mode changes."""
    @overload
    def subscribe[F: Callable[[PlayerGameModeChangeAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerGameModeChangeAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerGameModeChangeAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerToggleSneakAfterEvent:
    """A player starts or stops sneaking."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def sneaking(self) -> bool:
        """True as they start."""

class PlayerToggleSneakAfterEventSignal:
    """A player starts or stops sneaking."""
    @overload
    def subscribe[F: Callable[[PlayerToggleSneakAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerToggleSneakAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerToggleSneakAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class EntityStartSneakingAfterEvent:
    """A player has started sneaking."""
    @property
    def entity(self) -> Player:
        """The player who acts."""

class EntityStartSneakingAfterEventSignal:
    """A player has started sneaking."""
    @overload
    def subscribe[F: Callable[[EntityStartSneakingAfterEvent], object]](
        self,
        callback: F,
        *,
        entity_filter: EntityQueryOptions | None = None,
    ) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[EntityStartSneakingAfterEvent], object]](
        self,
        *,
        entity_filter: EntityQueryOptions | None = None,
    ) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[EntityStartSneakingAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class EntityStopSneakingAfterEvent:
    """A player has stopped sneaking."""
    @property
    def entity(self) -> Player:
        """The player who acts."""

class EntityStopSneakingAfterEventSignal:
    """A player has stopped sneaking."""
    @overload
    def subscribe[F: Callable[[EntityStopSneakingAfterEvent], object]](
        self,
        callback: F,
        *,
        entity_filter: EntityQueryOptions | None = None,
    ) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[EntityStopSneakingAfterEvent], object]](
        self,
        *,
        entity_filter: EntityQueryOptions | None = None,
    ) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[EntityStopSneakingAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerToggleFlightAfterEvent:
    """A player who may fly starts or stops flying."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def flying(self) -> bool:
        """True as they start."""

class PlayerToggleFlightAfterEventSignal:
    """A player who may fly starts or stops flying."""
    @overload
    def subscribe[F: Callable[[PlayerToggleFlightAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerToggleFlightAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerToggleFlightAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerExpChangeAfterEvent:
    """A player has picked up an orb, or `/xp add` has given them experience or taken it."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def amount(self) -> int:
        """In points."""

class PlayerExpChangeAfterEventSignal:
    """A player has picked up an orb, or `/xp add` has given them experience or taken it."""
    @overload
    def subscribe[F: Callable[[PlayerExpChangeAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerExpChangeAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerExpChangeAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerLevelChangeAfterEvent:
    """A player's experience level has changed."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def old_level(self) -> int:
        """The level before."""
    @property
    def new_level(self) -> int:
        """The level after."""

class PlayerLevelChangeAfterEventSignal:
    """A player's experience level has changed."""
    @overload
    def subscribe[F: Callable[[PlayerLevelChangeAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerLevelChangeAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerLevelChangeAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class FoodLevelChangeAfterEvent:
    """Hunger or a meal changes a player's food level."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def old_food_level(self) -> int:
        """From 0 to 20."""
    @property
    def new_food_level(self) -> int:
        """What it becomes."""

class FoodLevelChangeAfterEventSignal:
    """Hunger or a meal changes a player's food level."""
    @overload
    def subscribe[F: Callable[[FoodLevelChangeAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[FoodLevelChangeAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[FoodLevelChangeAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerAdvancementDoneAfterEvent:
    """A player has completed an advancement."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def advancement(self) -> str:
        """Its key."""
    @property
    def title(self) -> str | None:
        """None if it is not displayed."""
    @property
    def description(self) -> str | None:
        """None if it is not displayed."""

class PlayerAdvancementDoneAfterEventSignal:
    """A player has completed an advancement."""
    @overload
    def subscribe[F: Callable[[PlayerAdvancementDoneAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerAdvancementDoneAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerAdvancementDoneAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerRespawnAfterEvent:
    """A dead player respawns."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def to_location(self) -> Vector3:
        """Where their feet end up."""
    @property
    def to_rotation(self) -> Vector2:
        """How they end up facing."""
    @property
    def to_dimension(self) -> Dimension:
        """Where they end up."""

class PlayerRespawnAfterEventSignal:
    """A dead player respawns."""
    @overload
    def subscribe[F: Callable[[PlayerRespawnAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerRespawnAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerRespawnAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerBreakBlockAfterEvent:
    """A player breaks a block."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def player(self) -> Player | None:
        """None once they have left."""
    @property
    def block(self) -> Block:
        """The place, with whatever is there now."""
    @property
    def dimension(self) -> Dimension:
        """Where it happens."""
    @property
    def item_stack_before_break(self) -> ItemStack | None:
        """A copy of what was in the hand, if anything."""
    @property
    def item_stack_after_break(self) -> ItemStack | None:
        """What is in their hand now. Once they have left, it is what was."""
    @property
    def drop_items(self) -> bool:
        """Whether the block drops its loot and experience."""
    @property
    def broken_block_permutation(self) -> BlockPermutation:
        """What was there."""

class PlayerBreakBlockAfterEventSignal:
    """A player breaks a block."""
    @overload
    def subscribe[F: Callable[[PlayerBreakBlockAfterEvent], object]](
        self,
        callback: F,
        *,
        block_types: Sequence[str] | None = None,
        permutations: Sequence[BlockPermutation] | None = None,
    ) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerBreakBlockAfterEvent], object]](
        self,
        *,
        block_types: Sequence[str] | None = None,
        permutations: Sequence[BlockPermutation] | None = None,
    ) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerBreakBlockAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerPlaceBlockAfterEvent:
    """A player places a block."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def player(self) -> Player | None:
        """None once they have left."""
    @property
    def block(self) -> Block:
        """The place, with whatever is there now."""
    @property
    def dimension(self) -> Dimension:
        """Where it happens."""
    @property
    def face(self) -> Direction:
        """That of the block which it is placed against."""
    @property
    def placed_block_permutation(self) -> BlockPermutation:
        """What was put there."""
    @property
    def replaced_block_permutation(self) -> BlockPermutation:
        """What it takes the place of."""

class PlayerPlaceBlockAfterEventSignal:
    """A player places a block."""
    @overload
    def subscribe[F: Callable[[PlayerPlaceBlockAfterEvent], object]](
        self,
        callback: F,
        *,
        block_types: Sequence[str] | None = None,
        permutations: Sequence[BlockPermutation] | None = None,
    ) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerPlaceBlockAfterEvent], object]](
        self,
        *,
        block_types: Sequence[str] | None = None,
        permutations: Sequence[BlockPermutation] | None = None,
    ) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerPlaceBlockAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class SignChangeAfterEvent:
    """A player finishes editing a side of a sign."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def block(self) -> Block:
        """The place, with whatever is there now."""
    @property
    def dimension(self) -> Dimension:
        """Where it happens."""
    @property
    def side(self) -> SignSide:
        """The one that they wrote on."""
    @property
    def lines(self) -> list[str]:
        """Up to four. It is a copy: assign a list to change them."""

class SignChangeAfterEventSignal:
    """A player finishes editing a side of a sign."""
    @overload
    def subscribe[F: Callable[[SignChangeAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[SignChangeAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[SignChangeAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerInteractAfterEvent:
    """A player clicks a block or the air, or steps on a plate or a tripwire."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def action(self) -> str:
        """`LEFT_CLICK_` or `RIGHT_CLICK_`, then `BLOCK` or `AIR`; or `PHYSICAL`, a step."""
    @property
    def hand(self) -> str:
        """`main` or `off`."""
    @property
    def is_sneaking(self) -> bool:
        """Whether they sneak as they do it."""
    @property
    def item_stack(self) -> ItemStack | None:
        """A copy of what was in the hand, if anything."""
    @property
    def dimension(self) -> Dimension:
        """Where it happens."""
    @property
    def block(self) -> Block | None:
        """None in the air."""
    @property
    def block_face(self) -> Direction | None:
        """None in the air, and for a step."""

class PlayerInteractAfterEventSignal:
    """A player clicks a block or the air, or steps on a plate or a tripwire."""
    @overload
    def subscribe[F: Callable[[PlayerInteractAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerInteractAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerInteractAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerInteractWithBlockAfterEvent:
    """A player right-clicks a block. Cancelling also keeps them from placing or using what they hold."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def block(self) -> Block:
        """The place, with whatever is there now."""
    @property
    def block_face(self) -> Direction:
        """The one that is clicked."""
    @property
    def item_stack(self) -> ItemStack | None:
        """A copy of what was in the hand, if anything."""
    @property
    def before_item_stack(self) -> ItemStack | None:
        """A copy of what was in the hand, if anything."""
    @property
    def is_first_event(self) -> bool:
        """False where the off hand tries after the main one."""

class PlayerInteractWithBlockAfterEventSignal:
    """A player right-clicks a block. Cancelling also keeps them from placing or using what they hold."""
    @overload
    def subscribe[F: Callable[[PlayerInteractWithBlockAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerInteractWithBlockAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerInteractWithBlockAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class ItemUseAfterEvent:
    """A player right-clicks with an item, in the air or at a block that has no use of its own."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def source(self) -> Player:
        """The player who acts."""
    @property
    def item_stack(self) -> ItemStack | None:
        """A copy of what was in the hand, if anything."""

class ItemUseAfterEventSignal:
    """A player right-clicks with an item, in the air or at a block that has no use of its own."""
    @overload
    def subscribe[F: Callable[[ItemUseAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[ItemUseAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[ItemUseAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class ItemUseOnAfterEvent:
    """From version 1: a player right-clicks a block with an item."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def source(self) -> Player:
        """The player who acts."""
    @property
    def block(self) -> Block:
        """The place, with whatever is there now."""
    @property
    def block_face(self) -> Direction:
        """The one that is clicked."""
    @property
    def item_stack(self) -> ItemStack | None:
        """A copy of what was in the hand, if anything."""

class ItemUseOnAfterEventSignal:
    """From version 1: a player right-clicks a block with an item."""
    @overload
    def subscribe[F: Callable[[ItemUseOnAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[ItemUseOnAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[ItemUseOnAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class EntityHitBlockAfterEvent:
    """A player has left-clicked a block."""
    @property
    def damaging_entity(self) -> Player:
        """The player who acts."""
    @property
    def hit_block(self) -> Block:
        """The place, with whatever is there now."""
    @property
    def block_face(self) -> Direction:
        """The one that is clicked."""
    @property
    def hit_block_permutation(self) -> BlockPermutation:
        """What was hit."""

class EntityHitBlockAfterEventSignal:
    """A player has left-clicked a block."""
    @overload
    def subscribe[F: Callable[[EntityHitBlockAfterEvent], object]](
        self,
        callback: F,
        *,
        entities: Sequence[Entity] | None = None,
        entity_types: Sequence[str] | None = None,
    ) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[EntityHitBlockAfterEvent], object]](
        self,
        *,
        entities: Sequence[Entity] | None = None,
        entity_types: Sequence[str] | None = None,
    ) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[EntityHitBlockAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class ButtonPushAfterEvent:
    """A player has pushed a button, which powers nothing."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def source(self) -> Player:
        """The player who acts."""
    @property
    def block(self) -> Block:
        """The place, with whatever is there now."""
    @property
    def dimension(self) -> Dimension:
        """Where it happens."""

class ButtonPushAfterEventSignal:
    """A player has pushed a button, which powers nothing."""
    @overload
    def subscribe[F: Callable[[ButtonPushAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[ButtonPushAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[ButtonPushAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class LeverActionAfterEvent:
    """A player has flipped a lever, which powers nothing."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def block(self) -> Block:
        """The place, with whatever is there now."""
    @property
    def dimension(self) -> Dimension:
        """Where it happens."""
    @property
    def is_powered(self) -> bool:
        """Whether they turned it on."""

class LeverActionAfterEventSignal:
    """A player has flipped a lever, which powers nothing."""
    @overload
    def subscribe[F: Callable[[LeverActionAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[LeverActionAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[LeverActionAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PressurePlatePushAfterEvent:
    """A player has stepped on a pressure plate, which powers nothing."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def source(self) -> Player:
        """The player who acts."""
    @property
    def block(self) -> Block:
        """The place, with whatever is there now."""
    @property
    def dimension(self) -> Dimension:
        """Where it happens."""

class PressurePlatePushAfterEventSignal:
    """A player has stepped on a pressure plate, which powers nothing."""
    @overload
    def subscribe[F: Callable[[PressurePlatePushAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PressurePlatePushAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PressurePlatePushAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class TripWireTripAfterEvent:
    """A player has walked into a tripwire, which powers nothing."""
    @property
    def block(self) -> Block:
        """The place, with whatever is there now."""
    @property
    def dimension(self) -> Dimension:
        """Where it happens."""
    @property
    def sources(self) -> list[Player]:
        """That player."""
    @property
    def is_powered(self) -> bool:
        """True, since leaving it is not reported."""

class TripWireTripAfterEventSignal:
    """A player has walked into a tripwire, which powers nothing."""
    @overload
    def subscribe[F: Callable[[TripWireTripAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[TripWireTripAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[TripWireTripAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class InventoryOpenAfterEvent:
    """A window opens."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def inventory_type(self) -> str:
        """Of the top half, such as `CHEST`. A player's own is `CRAFTING`."""
    @property
    def inventory_id(self) -> str | None:
        """That of a menu."""
    @property
    def block(self) -> Block | None:
        """That of a container."""
    @property
    def title(self) -> str:
        """What it is headed with."""

class InventoryOpenAfterEventSignal:
    """A window opens."""
    @overload
    def subscribe[F: Callable[[InventoryOpenAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[InventoryOpenAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[InventoryOpenAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class InventoryCloseAfterEvent:
    """A window has closed."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def inventory_type(self) -> str:
        """Of the top half, such as `CHEST`. A player's own is `CRAFTING`."""
    @property
    def inventory_id(self) -> str | None:
        """That of a menu."""
    @property
    def block(self) -> Block | None:
        """That of a container."""

class InventoryCloseAfterEventSignal:
    """A window has closed."""
    @overload
    def subscribe[F: Callable[[InventoryCloseAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[InventoryCloseAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[InventoryCloseAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class InventoryClickAfterEvent:
    """A player clicks in a window."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def inventory_type(self) -> str:
        """Of the top half, such as `CHEST`. A player's own is `CRAFTING`."""
    @property
    def inventory_id(self) -> str | None:
        """That of a menu."""
    @property
    def block(self) -> Block | None:
        """That of a container."""
    @property
    def slot(self) -> int:
        """It counts within the half that is clicked, and is -999 outside."""
    @property
    def is_top(self) -> bool:
        """Which half is clicked."""
    @property
    def action(self) -> str:
        """Such as `LEFT`, `SHIFT_RIGHT`, `NUMBER_KEY` or `DROP`."""
    @property
    def hotbar_key(self) -> int:
        """The hotbar slot, for `NUMBER_KEY`."""
    @property
    def is_left_click(self) -> bool:
        """With or without shift."""
    @property
    def is_right_click(self) -> bool:
        """With or without shift."""
    @property
    def is_shift_click(self) -> bool:
        """With either button."""
    @property
    def item_stack(self) -> ItemStack | None:
        """A whole copy of what was in the slot."""
    @property
    def recipe(self) -> str | None:
        """The key of the recipe, if the click would craft."""
    @property
    def clicked_item(self) -> ItemStack | None:
        """
        What is in the slot, by type and amount. Setting it replaces the stack before the click, even a cancelled
        one.
        """
    @property
    def cursor_item(self) -> ItemStack | None:
        """
        What is on the cursor, by type and amount. Setting it replaces the stack before the click, even a
        cancelled one.
        """

class InventoryClickAfterEventSignal:
    """A player clicks in a window."""
    @overload
    def subscribe[F: Callable[[InventoryClickAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[InventoryClickAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[InventoryClickAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class BlockContainerOpenedAfterEvent:
    """A player has opened a chest or the like."""
    @property
    def block(self) -> Block:
        """The container."""
    @property
    def dimension(self) -> Dimension:
        """Where it is."""
    @property
    def open_source(self) -> ContainerAccessSource:
        """Has the player."""

class BlockContainerOpenedAfterEventSignal:
    """A player has opened a chest or the like."""
    @overload
    def subscribe[F: Callable[[BlockContainerOpenedAfterEvent], object]](
        self,
        callback: F,
        *,
        access_source_filter: ContainerAccessSourceFilter | None = None,
        block_filter: BlockTypeFilter | None = None,
    ) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[BlockContainerOpenedAfterEvent], object]](
        self,
        *,
        access_source_filter: ContainerAccessSourceFilter | None = None,
        block_filter: BlockTypeFilter | None = None,
    ) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[BlockContainerOpenedAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class BlockContainerClosedAfterEvent:
    """A player has closed a chest or the like."""
    @property
    def block(self) -> Block:
        """The container."""
    @property
    def dimension(self) -> Dimension:
        """Where it is."""
    @property
    def close_source(self) -> ContainerAccessSource:
        """Has the player."""

class BlockContainerClosedAfterEventSignal:
    """A player has closed a chest or the like."""
    @overload
    def subscribe[F: Callable[[BlockContainerClosedAfterEvent], object]](
        self,
        callback: F,
        *,
        access_source_filter: ContainerAccessSourceFilter | None = None,
        block_filter: BlockTypeFilter | None = None,
    ) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[BlockContainerClosedAfterEvent], object]](
        self,
        *,
        access_source_filter: ContainerAccessSourceFilter | None = None,
        block_filter: BlockTypeFilter | None = None,
    ) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[BlockContainerClosedAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerItemConsumeAfterEvent:
    """A player finishes eating or drinking."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def item_stack(self) -> ItemStack:
        """A copy of the stack, as it was before."""
    @property
    def hand(self) -> str:
        """`main` or `off`."""

class PlayerItemConsumeAfterEventSignal:
    """A player finishes eating or drinking."""
    @overload
    def subscribe[F: Callable[[PlayerItemConsumeAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerItemConsumeAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerItemConsumeAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class ItemCompleteUseAfterEvent:
    """A player has finished eating or drinking."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def item_stack(self) -> ItemStack:
        """A copy of the stack, as it was before."""
    @property
    def source(self) -> Player:
        """The player who acts."""

class ItemCompleteUseAfterEventSignal:
    """A player has finished eating or drinking."""
    @overload
    def subscribe[F: Callable[[ItemCompleteUseAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[ItemCompleteUseAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[ItemCompleteUseAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class EntityItemDropAfterEvent:
    """A player raises an item."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def item_stack(self) -> ItemStack:
        """A copy of it."""
    @property
    def location(self) -> Vector3:
        """Where the item is."""
    @property
    def dimension(self) -> Dimension:
        """Where it happens."""
    @property
    def entity(self) -> Player:
        """The player who acts."""

class EntityItemDropAfterEventSignal:
    """A player raises an item."""
    @overload
    def subscribe[F: Callable[[EntityItemDropAfterEvent], object]](
        self,
        callback: F,
        *,
        entity_filter: EntityQueryOptions | None = None,
        item_filter: ItemFilter | None = None,
    ) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[EntityItemDropAfterEvent], object]](
        self,
        *,
        entity_filter: EntityQueryOptions | None = None,
        item_filter: ItemFilter | None = None,
    ) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[EntityItemDropAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class EntityItemPickupAfterEvent:
    """A player picks up an item. If it is cancelled, they try again after 20 ticks."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def item_stack(self) -> ItemStack:
        """A copy of it."""
    @property
    def location(self) -> Vector3:
        """Where the item is."""
    @property
    def dimension(self) -> Dimension:
        """Where it happens."""
    @property
    def entity(self) -> Player:
        """The player who acts."""
    @property
    def items(self) -> list[ItemStack]:
        """Has `item_stack`."""

class EntityItemPickupAfterEventSignal:
    """A player picks up an item. If it is cancelled, they try again after 20 ticks."""
    @overload
    def subscribe[F: Callable[[EntityItemPickupAfterEvent], object]](
        self,
        callback: F,
        *,
        entity_filter: EntityQueryOptions | None = None,
        item_filter: ItemFilter | None = None,
    ) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[EntityItemPickupAfterEvent], object]](
        self,
        *,
        entity_filter: EntityQueryOptions | None = None,
        item_filter: ItemFilter | None = None,
    ) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[EntityItemPickupAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class EntitySpawnAfterEvent:
    """An entity appears. Items and experience that spill do not raise this."""
    @property
    def entity(self) -> Entity:
        """It is valid in a before handler too."""
    @property
    def cause(self) -> EntityInitializationCause:
        """Always `Spawned`."""
    @property
    def location(self) -> Vector3:
        """The exact place."""
    @property
    def dimension(self) -> Dimension:
        """Where it happens."""

class EntitySpawnAfterEventSignal:
    """An entity appears. Items and experience that spill do not raise this."""
    @overload
    def subscribe[F: Callable[[EntitySpawnAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[EntitySpawnAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[EntitySpawnAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerInteractWithEntityAfterEvent:
    """A player right-clicks an entity with their main hand."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def target(self) -> Entity:
        """What they click."""
    @property
    def item_stack(self) -> ItemStack | None:
        """A copy of what was in the hand, if anything."""
    @property
    def before_item_stack(self) -> ItemStack | None:
        """A copy of what was in the hand, if anything."""

class PlayerInteractWithEntityAfterEventSignal:
    """A player right-clicks an entity with their main hand."""
    @overload
    def subscribe[F: Callable[[PlayerInteractWithEntityAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerInteractWithEntityAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerInteractWithEntityAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerInteractEntityAfterEvent:
    """A player clicks an entity. Cancelling a left click stops the attack."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def target(self) -> Entity:
        """What they click."""
    @property
    def action(self) -> str:
        """`LEFT_CLICK` or `RIGHT_CLICK`."""
    @property
    def hand(self) -> str:
        """`main` or `off`."""
    @property
    def is_sneaking(self) -> bool:
        """As they click."""
    @property
    def item_stack(self) -> ItemStack | None:
        """A copy of what was in the hand, if anything."""

class PlayerInteractEntityAfterEventSignal:
    """A player clicks an entity. Cancelling a left click stops the attack."""
    @overload
    def subscribe[F: Callable[[PlayerInteractEntityAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerInteractEntityAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerInteractEntityAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class EntityTargetAfterEvent:
    """A mob starts or stops hunting."""
    @property
    def entity(self) -> Entity:
        """The mob."""
    @property
    def target(self) -> Entity | None:
        """None as it stops."""

class EntityTargetAfterEventSignal:
    """A mob starts or stops hunting."""
    @overload
    def subscribe[F: Callable[[EntityTargetAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[EntityTargetAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[EntityTargetAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class ProjectileLaunchAfterEvent:
    """A projectile is shot or thrown. If it is cancelled, nothing is used up."""
    @property
    def projectile(self) -> Entity:
        """The arrow or the like."""
    @property
    def source(self) -> Entity | None:
        """Who shot or threw it, if they were still there."""
    @property
    def location(self) -> Vector3:
        """The exact place."""
    @property
    def dimension(self) -> Dimension:
        """Where it happens."""

class ProjectileLaunchAfterEventSignal:
    """A projectile is shot or thrown. If it is cancelled, nothing is used up."""
    @overload
    def subscribe[F: Callable[[ProjectileLaunchAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[ProjectileLaunchAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[ProjectileLaunchAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class ProjectileHitAfterEvent:
    """A projectile meets an entity or a block. If it is cancelled, it has no effect there."""
    @property
    def projectile(self) -> Entity:
        """The arrow or the like."""
    @property
    def source(self) -> Entity | None:
        """Who shot or threw it, if they were still there."""
    @property
    def location(self) -> Vector3:
        """The exact place."""
    @property
    def dimension(self) -> Dimension:
        """Where it happens."""
    @property
    def hit_vector(self) -> Vector3:
        """The way that it flew, one block long."""
    @property
    def hit_entity(self) -> Entity | None:
        """None for a block."""
    @property
    def hit_block(self) -> Block | None:
        """None for an entity."""

class ProjectileHitAfterEventSignal:
    """A projectile meets an entity or a block. If it is cancelled, it has no effect there."""
    @overload
    def subscribe[F: Callable[[ProjectileHitAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[ProjectileHitAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[ProjectileHitAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class ProjectileHitEntityAfterEvent:
    """A projectile has hit an entity."""
    @property
    def projectile(self) -> Entity:
        """The arrow or the like."""
    @property
    def source(self) -> Entity | None:
        """Who shot or threw it, if they were still there."""
    @property
    def location(self) -> Vector3:
        """The exact place."""
    @property
    def dimension(self) -> Dimension:
        """Where it happens."""
    @property
    def hit_vector(self) -> Vector3:
        """The way that it flew, one block long."""
    def get_entity_hit(self) -> EntityHitInformation:
        """What it hit."""

class ProjectileHitEntityAfterEventSignal:
    """A projectile has hit an entity."""
    @overload
    def subscribe[F: Callable[[ProjectileHitEntityAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[ProjectileHitEntityAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[ProjectileHitEntityAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class ProjectileHitBlockAfterEvent:
    """A projectile has hit a block."""
    @property
    def projectile(self) -> Entity:
        """The arrow or the like."""
    @property
    def source(self) -> Entity | None:
        """Who shot or threw it, if they were still there."""
    @property
    def location(self) -> Vector3:
        """The exact place."""
    @property
    def dimension(self) -> Dimension:
        """Where it happens."""
    @property
    def hit_vector(self) -> Vector3:
        """The way that it flew, one block long."""
    def get_block_hit(self) -> BlockHitInformation:
        """What it hit, and where."""

class ProjectileHitBlockAfterEventSignal:
    """A projectile has hit a block."""
    @overload
    def subscribe[F: Callable[[ProjectileHitBlockAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[ProjectileHitBlockAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[ProjectileHitBlockAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class EntityHitEntityAfterEvent:
    """A player has struck an entity, to any effect or none, or a mob's blow has landed."""
    @property
    def damaging_entity(self) -> Entity:
        """Who struck."""
    @property
    def hit_entity(self) -> Entity:
        """Who was struck."""

class EntityHitEntityAfterEventSignal:
    """A player has struck an entity, to any effect or none, or a mob's blow has landed."""
    @overload
    def subscribe[F: Callable[[EntityHitEntityAfterEvent], object]](
        self,
        callback: F,
        *,
        entities: Sequence[Entity] | None = None,
        entity_types: Sequence[str] | None = None,
    ) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[EntityHitEntityAfterEvent], object]](
        self,
        *,
        entities: Sequence[Entity] | None = None,
        entity_types: Sequence[str] | None = None,
    ) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[EntityHitEntityAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class EntityHurtAfterEvent:
    """A player or another living entity is hurt."""
    @property
    def hurt_entity(self) -> Entity:
        """Who is hurt."""
    @property
    def damage(self) -> float:
        """Before armour, afterwards too."""
    @property
    def damage_source(self) -> EntityDamageSource:
        """`damaging_entity` is who is to blame, such as an archer."""

class EntityHurtAfterEventSignal:
    """A player or another living entity is hurt."""
    @overload
    def subscribe[F: Callable[[EntityHurtAfterEvent], object]](
        self,
        callback: F,
        *,
        entities: Sequence[Entity] | None = None,
        entity_types: Sequence[str] | None = None,
        entity_filter: EntityQueryOptions | None = None,
        allowed_damage_causes: Sequence[EntityDamageCause | Literal["anvil", "blockExplosion", "campfire", "charging", "contact", "drowning", "entityAttack", "entityExplosion", "fall", "fallingBlock", "fire", "fireTick", "fireworks", "flyIntoWall", "freezing", "lava", "lightning", "maceSmash", "magic", "magma", "none", "override", "piston", "projectile", "ramAttack", "selfDestruct", "sonicBoom", "soulCampfire", "stalactite", "stalagmite", "starve", "suffocation", "temperature", "thorns", "void", "wither"]] | None = None,
    ) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[EntityHurtAfterEvent], object]](
        self,
        *,
        entities: Sequence[Entity] | None = None,
        entity_types: Sequence[str] | None = None,
        entity_filter: EntityQueryOptions | None = None,
        allowed_damage_causes: Sequence[EntityDamageCause | Literal["anvil", "blockExplosion", "campfire", "charging", "contact", "drowning", "entityAttack", "entityExplosion", "fall", "fallingBlock", "fire", "fireTick", "fireworks", "flyIntoWall", "freezing", "lava", "lightning", "maceSmash", "magic", "magma", "none", "override", "piston", "projectile", "ramAttack", "selfDestruct", "sonicBoom", "soulCampfire", "stalactite", "stalagmite", "starve", "suffocation", "temperature", "thorns", "void", "wither"]] | None = None,
    ) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[EntityHurtAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class EntityHealAfterEvent:
    """A player or another living entity heals. Setting its health does not count."""
    @property
    def healed_entity(self) -> Entity:
        """Who heals."""
    @property
    def healing(self) -> float:
        """Even if less is missing."""
    @property
    def heal_source(self) -> EntityHealSource:
        """Why."""

class EntityHealAfterEventSignal:
    """A player or another living entity heals. Setting its health does not count."""
    @overload
    def subscribe[F: Callable[[EntityHealAfterEvent], object]](
        self,
        callback: F,
        *,
        entity_filter: EntityQueryOptions | None = None,
        allowed_heal_causes: Sequence[EntityHealCause | Literal["Heal", "Regeneration", "SelfHeal", "TotemOfUndying"]] | None = None,
    ) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[EntityHealAfterEvent], object]](
        self,
        *,
        entity_filter: EntityQueryOptions | None = None,
        allowed_heal_causes: Sequence[EntityHealCause | Literal["Heal", "Regeneration", "SelfHeal", "TotemOfUndying"]] | None = None,
    ) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[EntityHealAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerDeathAfterEvent:
    """A player dies. If it is cancelled, they keep their health."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def death_type(self) -> str:
        """Such as `minecraft:generic_kill`."""
    @property
    def damage_source(self) -> EntityDamageSource:
        """`selfDestruct` is `/kill`. `damaging_entity` may be an attacker of the last 5 seconds."""
    @property
    def drops(self) -> list[ItemStack]:
        """What is left behind. It is a copy: assign a list to change it."""
    @property
    def experience(self) -> int:
        """The points that are left behind as orbs."""
    @property
    def death_message(self) -> str:
        """What everyone is told. An empty one announces nothing."""
    @property
    def keep_inventory(self) -> bool:
        """Whether they keep their items and experience."""

class PlayerDeathAfterEventSignal:
    """A player dies. If it is cancelled, they keep their health."""
    @overload
    def subscribe[F: Callable[[PlayerDeathAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerDeathAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerDeathAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class EntityDeathAfterEvent:
    """A living entity other than a player dies. If it is cancelled, it keeps its health."""
    @property
    def entity(self) -> Entity:
        """Who dies."""
    @property
    def location(self) -> Vector3:
        """The exact place."""
    @property
    def dimension(self) -> Dimension:
        """Where it happens."""
    @property
    def death_type(self) -> str:
        """Such as `minecraft:generic_kill`."""
    @property
    def damage_source(self) -> EntityDamageSource:
        """`selfDestruct` is `/kill`. `damaging_entity` may be an attacker of the last 5 seconds."""
    @property
    def drops(self) -> list[ItemStack]:
        """What is left behind. It is a copy: assign a list to change it."""
    @property
    def experience(self) -> int:
        """The points that are left behind as orbs."""

class EntityDeathAfterEventSignal:
    """A living entity other than a player dies. If it is cancelled, it keeps its health."""
    @overload
    def subscribe[F: Callable[[EntityDeathAfterEvent], object]](
        self,
        callback: F,
        *,
        entities: Sequence[Entity] | None = None,
        entity_types: Sequence[str] | None = None,
    ) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[EntityDeathAfterEvent], object]](
        self,
        *,
        entities: Sequence[Entity] | None = None,
        entity_types: Sequence[str] | None = None,
    ) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[EntityDeathAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class EntityDieAfterEvent:
    """A player or another living entity has died. A mob is valid for a second more."""
    @property
    def dead_entity(self) -> Entity:
        """Who died."""
    @property
    def damage_source(self) -> EntityDamageSource:
        """`selfDestruct` is `/kill`. `damaging_entity` may be an attacker of the last 5 seconds."""

class EntityDieAfterEventSignal:
    """A player or another living entity has died. A mob is valid for a second more."""
    @overload
    def subscribe[F: Callable[[EntityDieAfterEvent], object]](
        self,
        callback: F,
        *,
        entities: Sequence[Entity] | None = None,
        entity_types: Sequence[str] | None = None,
    ) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[EntityDieAfterEvent], object]](
        self,
        *,
        entities: Sequence[Entity] | None = None,
        entity_types: Sequence[str] | None = None,
    ) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[EntityDieAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class ExplosionAfterEvent:
    """Something explodes. Cancelling spares the blocks, but entities are still hurt."""
    @property
    def source(self) -> Entity | None:
        """What explodes, such as TNT, or else the `source` that `create_explosion` was given."""
    @property
    def igniter(self) -> Entity | None:
        """Who is to blame, if they were still there."""
    @property
    def location(self) -> Vector3:
        """The exact place."""
    @property
    def dimension(self) -> Dimension:
        """Where it happens."""
    @property
    def power(self) -> float:
        """TNT's is 4."""
    def get_impacted_blocks(self) -> list[Block]:
        """Those that it breaks."""

class ExplosionAfterEventSignal:
    """Something explodes. Cancelling spares the blocks, but entities are still hurt."""
    @overload
    def subscribe[F: Callable[[ExplosionAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[ExplosionAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[ExplosionAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class BlockExplodeAfterEvent:
    """An explosion has broken a block. A handler gets all of its blocks in one go, and a throw loses the rest."""
    @property
    def block(self) -> Block:
        """The place."""
    @property
    def dimension(self) -> Dimension:
        """Where it happens."""
    @property
    def exploded_block_permutation(self) -> BlockPermutation:
        """The type that was there, in its default state."""
    @property
    def source(self) -> Entity | None:
        """What explodes, such as TNT, or else the `source` that `create_explosion` was given."""

class BlockExplodeAfterEventSignal:
    """An explosion has broken a block. A handler gets all of its blocks in one go, and a throw loses the rest."""
    @overload
    def subscribe[F: Callable[[BlockExplodeAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[BlockExplodeAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[BlockExplodeAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerBucketFillAfterEvent:
    """A player takes fluid from a block."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def block(self) -> Block:
        """The place, with whatever is there now."""
    @property
    def dimension(self) -> Dimension:
        """Where it happens."""
    @property
    def fluid(self) -> str:
        """`minecraft:water` or `minecraft:lava`."""
    @property
    def bucket(self) -> str:
        """The type of the item."""
    @property
    def hand(self) -> str:
        """`main` or `off`."""

class PlayerBucketFillAfterEventSignal:
    """A player takes fluid from a block."""
    @overload
    def subscribe[F: Callable[[PlayerBucketFillAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerBucketFillAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerBucketFillAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PlayerBucketEmptyAfterEvent:
    """A player pours fluid into a block."""
    @property
    def player(self) -> Player:
        """The player who acts."""
    @property
    def player_id(self) -> str:
        """The player's UUID."""
    @property
    def player_name(self) -> str:
        """The player's name."""
    @property
    def block(self) -> Block:
        """The place, with whatever is there now."""
    @property
    def dimension(self) -> Dimension:
        """Where it happens."""
    @property
    def fluid(self) -> str:
        """`minecraft:water` or `minecraft:lava`."""
    @property
    def bucket(self) -> str:
        """The type of the item."""
    @property
    def hand(self) -> str:
        """`main` or `off`."""

class PlayerBucketEmptyAfterEventSignal:
    """A player pours fluid into a block."""
    @overload
    def subscribe[F: Callable[[PlayerBucketEmptyAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PlayerBucketEmptyAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PlayerBucketEmptyAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class FluidFlowAfterEvent:
    """Fluid flows into a block. If it is cancelled, it tries again when a block beside its source changes."""
    @property
    def block(self) -> Block:
        """The place, with whatever is there now."""
    @property
    def dimension(self) -> Dimension:
        """Where it happens."""
    @property
    def old_type_id(self) -> str:
        """The type of what was there."""
    @property
    def fluid(self) -> str:
        """`minecraft:water` or `minecraft:lava`."""
    @property
    def source_block(self) -> Block:
        """Where it comes from."""

class FluidFlowAfterEventSignal:
    """Fluid flows into a block. If it is cancelled, it tries again when a block beside its source changes."""
    @overload
    def subscribe[F: Callable[[FluidFlowAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[FluidFlowAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[FluidFlowAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class BlockGrowAfterEvent:
    """A plant grows, by itself or by bone meal."""
    @property
    def block(self) -> Block:
        """The place, with whatever is there now."""
    @property
    def dimension(self) -> Dimension:
        """Where it happens."""
    @property
    def old_type_id(self) -> str:
        """The type of what was there."""
    @property
    def new_permutation(self) -> BlockPermutation:
        """What it becomes."""
    @property
    def source_block(self) -> Block | None:
        """A fruit's stem."""

class BlockGrowAfterEventSignal:
    """A plant grows, by itself or by bone meal."""
    @overload
    def subscribe[F: Callable[[BlockGrowAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[BlockGrowAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[BlockGrowAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class BlockSpreadAfterEvent:
    """Grass or mycelium spreads to a block."""
    @property
    def block(self) -> Block:
        """The place, with whatever is there now."""
    @property
    def dimension(self) -> Dimension:
        """Where it happens."""
    @property
    def old_type_id(self) -> str:
        """The type of what was there."""
    @property
    def new_permutation(self) -> BlockPermutation:
        """What it becomes."""
    @property
    def source_block(self) -> Block:
        """Where it comes from."""

class BlockSpreadAfterEventSignal:
    """Grass or mycelium spreads to a block."""
    @overload
    def subscribe[F: Callable[[BlockSpreadAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[BlockSpreadAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[BlockSpreadAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class BlockFadeAfterEvent:
    """Ice or snow melts, grass dies back, farmland dries, or fire burns out."""
    @property
    def block(self) -> Block:
        """The place, with whatever is there now."""
    @property
    def dimension(self) -> Dimension:
        """Where it happens."""
    @property
    def old_type_id(self) -> str:
        """The type of what was there."""
    @property
    def new_permutation(self) -> BlockPermutation:
        """What it becomes."""

class BlockFadeAfterEventSignal:
    """Ice or snow melts, grass dies back, farmland dries, or fire burns out."""
    @overload
    def subscribe[F: Callable[[BlockFadeAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[BlockFadeAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[BlockFadeAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class WorldLoadAfterEvent:
    """The script has loaded, and `startup` is over. Each load gets it once."""

class WorldLoadAfterEventSignal:
    """The script has loaded, and `startup` is over. Each load gets it once."""
    @overload
    def subscribe[F: Callable[[WorldLoadAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[WorldLoadAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[WorldLoadAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class WorldInitializeAfterEvent:
    """The name of `world_load` in version 1."""

class WorldInitializeAfterEventSignal:
    """The name of `world_load` in version 1."""
    @overload
    def subscribe[F: Callable[[WorldInitializeAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[WorldInitializeAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[WorldInitializeAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class ServerPingAfterEvent:
    """A client's server list asks for the status. Changes last for this one reply."""
    @property
    def address(self) -> str:
        """The client's IP address."""
    @property
    def motd(self) -> str:
        """The server's description."""
    @property
    def num_players(self) -> int:
        """How many are shown as online."""
    @property
    def max_players(self) -> int:
        """How many are shown to fit."""
    @property
    def icon(self) -> str | None:
        """A PNG in base64, to show in place of the server's own."""

class ServerPingAfterEventSignal:
    """A client's server list asks for the status. Changes last for this one reply."""
    @overload
    def subscribe[F: Callable[[ServerPingAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[ServerPingAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[ServerPingAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class ServerCommandAfterEvent:
    """The console types a command."""
    @property
    def command(self) -> str:
        """It has no slash."""
    @property
    def sender(self) -> str:
        """The console's name."""

class ServerCommandAfterEventSignal:
    """The console types a command."""
    @overload
    def subscribe[F: Callable[[ServerCommandAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[ServerCommandAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[ServerCommandAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class PermissionCheckAfterEvent:
    """Something asks whether a player or the console has a permission."""
    @property
    def target(self) -> str:
        """A player's UUID, or `CONSOLE`."""
    @property
    def node(self) -> str:
        """The permission."""
    @property
    def default(self) -> str | None:
        """Who has it unless a handler says: `all`, `op` or `none`."""
    @property
    def allowed(self) -> bool | None:
        """A handler's answer, if one has given it."""

class PermissionCheckAfterEventSignal:
    """Something asks whether a player or the console has a permission."""
    @overload
    def subscribe[F: Callable[[PermissionCheckAfterEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[PermissionCheckAfterEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[PermissionCheckAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class WorldAfterEvents:
    """Signals whose handlers run in the script phase, for what has happened."""
    @property
    def player_login(self) -> PlayerLoginAfterEventSignal:
        """A player has passed the bans and the whitelist, and is not online yet."""
    @property
    def player_join(self) -> PlayerJoinAfterEventSignal:
        """A player joins. Afterwards, `world.get_player` finds them if they are still online."""
    @property
    def player_spawn(self) -> PlayerSpawnAfterEventSignal:
        """A player has joined or respawned."""
    @property
    def player_leave(self) -> PlayerLeaveAfterEventSignal:
        """A player leaves."""
    @property
    def chat_send(self) -> ChatSendAfterEventSignal:
        """A player sends a chat line."""
    @property
    def player_command(self) -> PlayerCommandAfterEventSignal:
        """A player types a command."""
    @property
    def player_resource_pack_status(self) -> PlayerResourcePackStatusAfterEventSignal:
        """A client has reported on a resource pack."""
    @property
    def player_move(self) -> PlayerMoveAfterEventSignal:
        """A player moves or turns."""
    @property
    def player_teleport(self) -> PlayerTeleportAfterEventSignal:
        """A player is teleported."""
    @property
    def player_dimension_change(self) -> PlayerDimensionChangeAfterEventSignal:
        """A player has been teleported to another dimension. A respawn in another is not reported."""
    @property
    def player_game_mode_change(self) -> PlayerGameModeChangeAfterEventSignal:
        """A player's game mode changes."""
    @property
    def player_toggle_sneak(self) -> PlayerToggleSneakAfterEventSignal:
        """A player starts or stops sneaking."""
    @property
    def entity_start_sneaking(self) -> EntityStartSneakingAfterEventSignal:
        """A player has started sneaking."""
    @property
    def entity_stop_sneaking(self) -> EntityStopSneakingAfterEventSignal:
        """A player has stopped sneaking."""
    @property
    def player_toggle_flight(self) -> PlayerToggleFlightAfterEventSignal:
        """A player who may fly starts or stops flying."""
    @property
    def player_exp_change(self) -> PlayerExpChangeAfterEventSignal:
        """A player has picked up an orb, or `/xp add` has given them experience or taken it."""
    @property
    def player_level_change(self) -> PlayerLevelChangeAfterEventSignal:
        """A player's experience level has changed."""
    @property
    def food_level_change(self) -> FoodLevelChangeAfterEventSignal:
        """Hunger or a meal changes a player's food level."""
    @property
    def player_advancement_done(self) -> PlayerAdvancementDoneAfterEventSignal:
        """A player has completed an advancement."""
    @property
    def player_respawn(self) -> PlayerRespawnAfterEventSignal:
        """A dead player respawns."""
    @property
    def player_break_block(self) -> PlayerBreakBlockAfterEventSignal:
        """A player breaks a block."""
    @property
    def player_place_block(self) -> PlayerPlaceBlockAfterEventSignal:
        """A player places a block."""
    @property
    def sign_change(self) -> SignChangeAfterEventSignal:
        """A player finishes editing a side of a sign."""
    @property
    def player_interact(self) -> PlayerInteractAfterEventSignal:
        """A player clicks a block or the air, or steps on a plate or a tripwire."""
    @property
    def player_interact_with_block(self) -> PlayerInteractWithBlockAfterEventSignal:
        """A player right-clicks a block. Cancelling also keeps them from placing or using what they hold."""
    @property
    def item_use(self) -> ItemUseAfterEventSignal:
        """A player right-clicks with an item, in the air or at a block that has no use of its own."""
    @property
    def item_use_on(self) -> ItemUseOnAfterEventSignal:
        """From version 1: a player right-clicks a block with an item."""
    @property
    def entity_hit_block(self) -> EntityHitBlockAfterEventSignal:
        """A player has left-clicked a block."""
    @property
    def button_push(self) -> ButtonPushAfterEventSignal:
        """A player has pushed a button, which powers nothing."""
    @property
    def lever_action(self) -> LeverActionAfterEventSignal:
        """A player has flipped a lever, which powers nothing."""
    @property
    def pressure_plate_push(self) -> PressurePlatePushAfterEventSignal:
        """A player has stepped on a pressure plate, which powers nothing."""
    @property
    def trip_wire_trip(self) -> TripWireTripAfterEventSignal:
        """A player has walked into a tripwire, which powers nothing."""
    @property
    def inventory_open(self) -> InventoryOpenAfterEventSignal:
        """A window opens."""
    @property
    def inventory_close(self) -> InventoryCloseAfterEventSignal:
        """A window has closed."""
    @property
    def inventory_click(self) -> InventoryClickAfterEventSignal:
        """A player clicks in a window."""
    @property
    def block_container_opened(self) -> BlockContainerOpenedAfterEventSignal:
        """A player has opened a chest or the like."""
    @property
    def block_container_closed(self) -> BlockContainerClosedAfterEventSignal:
        """A player has closed a chest or the like."""
    @property
    def player_item_consume(self) -> PlayerItemConsumeAfterEventSignal:
        """A player finishes eating or drinking."""
    @property
    def item_complete_use(self) -> ItemCompleteUseAfterEventSignal:
        """A player has finished eating or drinking."""
    @property
    def entity_item_drop(self) -> EntityItemDropAfterEventSignal:
        """A player raises an item."""
    @property
    def entity_item_pickup(self) -> EntityItemPickupAfterEventSignal:
        """A player picks up an item. If it is cancelled, they try again after 20 ticks."""
    @property
    def entity_spawn(self) -> EntitySpawnAfterEventSignal:
        """An entity appears. Items and experience that spill do not raise this."""
    @property
    def player_interact_with_entity(self) -> PlayerInteractWithEntityAfterEventSignal:
        """A player right-clicks an entity with their main hand."""
    @property
    def player_interact_entity(self) -> PlayerInteractEntityAfterEventSignal:
        """A player clicks an entity. Cancelling a left click stops the attack."""
    @property
    def entity_target(self) -> EntityTargetAfterEventSignal:
        """A mob starts or stops hunting."""
    @property
    def projectile_launch(self) -> ProjectileLaunchAfterEventSignal:
        """A projectile is shot or thrown. If it is cancelled, nothing is used up."""
    @property
    def projectile_hit(self) -> ProjectileHitAfterEventSignal:
        """A projectile meets an entity or a block. If it is cancelled, it has no effect there."""
    @property
    def projectile_hit_entity(self) -> ProjectileHitEntityAfterEventSignal:
        """A projectile has hit an entity."""
    @property
    def projectile_hit_block(self) -> ProjectileHitBlockAfterEventSignal:
        """A projectile has hit a block."""
    @property
    def entity_hit_entity(self) -> EntityHitEntityAfterEventSignal:
        """A player has struck an entity, to any effect or none, or a mob's blow has landed."""
    @property
    def entity_hurt(self) -> EntityHurtAfterEventSignal:
        """A player or another living entity is hurt."""
    @property
    def entity_heal(self) -> EntityHealAfterEventSignal:
        """A player or another living entity heals. Setting its health does not count."""
    @property
    def player_death(self) -> PlayerDeathAfterEventSignal:
        """A player dies. If it is cancelled, they keep their health."""
    @property
    def entity_death(self) -> EntityDeathAfterEventSignal:
        """A living entity other than a player dies. If it is cancelled, it keeps its health."""
    @property
    def entity_die(self) -> EntityDieAfterEventSignal:
        """A player or another living entity has died. A mob is valid for a second more."""
    @property
    def explosion(self) -> ExplosionAfterEventSignal:
        """Something explodes. Cancelling spares the blocks, but entities are still hurt."""
    @property
    def block_explode(self) -> BlockExplodeAfterEventSignal:
        """An explosion has broken a block. A handler gets all of its blocks in one go, and a throw loses the rest."""
    @property
    def player_bucket_fill(self) -> PlayerBucketFillAfterEventSignal:
        """A player takes fluid from a block."""
    @property
    def player_bucket_empty(self) -> PlayerBucketEmptyAfterEventSignal:
        """A player pours fluid into a block."""
    @property
    def fluid_flow(self) -> FluidFlowAfterEventSignal:
        """Fluid flows into a block. If it is cancelled, it tries again when a block beside its source changes."""
    @property
    def block_grow(self) -> BlockGrowAfterEventSignal:
        """A plant grows, by itself or by bone meal."""
    @property
    def block_spread(self) -> BlockSpreadAfterEventSignal:
        """Grass or mycelium spreads to a block."""
    @property
    def block_fade(self) -> BlockFadeAfterEventSignal:
        """Ice or snow melts, grass dies back, farmland dries, or fire burns out."""
    @property
    def world_load(self) -> WorldLoadAfterEventSignal:
        """The script has loaded, and `startup` is over. Each load gets it once."""
    @property
    def world_initialize(self) -> WorldInitializeAfterEventSignal:
        """The name of `world_load` in version 1."""
    @property
    def server_ping(self) -> ServerPingAfterEventSignal:
        """A client's server list asks for the status. Changes last for this one reply."""
    @property
    def server_command(self) -> ServerCommandAfterEventSignal:
        """The console types a command."""
    @property
    def permission_check(self) -> PermissionCheckAfterEventSignal:
        """Something asks whether a player or the console has a permission."""

class StartupEvent:
    """The script has loaded. Each load gets it once."""

class StartupEventSignal:
    """The script has loaded. Each load gets it once."""
    @overload
    def subscribe[F: Callable[[StartupEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[StartupEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[StartupEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class ScriptUnloadBeforeEvent:
    """The script is about to be unloaded or reloaded, or the server to stop. It may still change the world."""

class ScriptUnloadBeforeEventSignal:
    """The script is about to be unloaded or reloaded, or the server to stop. It may still change the world."""
    @overload
    def subscribe[F: Callable[[ScriptUnloadBeforeEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[ScriptUnloadBeforeEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[ScriptUnloadBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class ShutdownEvent:
    """The script is about to be unloaded or reloaded, or the server to stop. It may still change the world."""

class ShutdownEventSignal:
    """The script is about to be unloaded or reloaded, or the server to stop. It may still change the world."""
    @overload
    def subscribe[F: Callable[[ShutdownEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[ShutdownEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[ShutdownEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class WatchdogTerminateBeforeEvent:
    """It never comes, since the watchdog here never stops the server."""

class WatchdogTerminateBeforeEventSignal:
    """It never comes, since the watchdog here never stops the server."""
    @overload
    def subscribe[F: Callable[[WatchdogTerminateBeforeEvent], object]](self, callback: F) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[WatchdogTerminateBeforeEvent], object]](self) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[WatchdogTerminateBeforeEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class SystemBeforeEvents:
    """Signals whose handlers run ahead of what they announce. Those of the world's cannot change the world."""
    @property
    def startup(self) -> StartupEventSignal:
        """The script has loaded. Each load gets it once."""
    @property
    def script_unload(self) -> ScriptUnloadBeforeEventSignal:
        """The script is about to be unloaded or reloaded, or the server to stop. It may still change the world."""
    @property
    def shutdown(self) -> ShutdownEventSignal:
        """The script is about to be unloaded or reloaded, or the server to stop. It may still change the world."""
    @property
    def watchdog_terminate(self) -> WatchdogTerminateBeforeEventSignal:
        """It never comes, since the watchdog here never stops the server."""

class ScriptEventCommandMessageAfterEvent:
    """`/scriptevent`, a script or a plugin has sent a message."""
    @property
    def id(self) -> str:
        """The whole of `<namespace>:<path>`."""
    @property
    def message(self) -> str:
        """Empty if there was none."""
    @property
    def source_type(self) -> ScriptEventSource:
        """`Entity` for a player, and otherwise `Server`."""
    @property
    def source_key(self) -> str:
        """`player:<uuid>`, `console`, `plugin:<name>` or `script:<id>`."""
    @property
    def position(self) -> Vector3:
        """Where the command ran, or else the main spawn."""
    @property
    def source_entity_id(self) -> str | None:
        """The UUID of the entity that sent it."""
    @property
    def source_entity(self) -> Entity | None:
        """None unless an entity sent it, and is still there."""
    @property
    def source_block(self) -> Block | None:
        """None unless a block sent it."""
    @property
    def dimension(self) -> Dimension | None:
        """None unless it was sent from one that is still loaded."""
    @property
    def initiator(self) -> Entity | None:
        """None, since there are no NPC dialogues."""

class ScriptEventCommandMessageAfterEventSignal:
    """`/scriptevent`, a script or a plugin has sent a message."""
    @overload
    def subscribe[F: Callable[[ScriptEventCommandMessageAfterEvent], object]](
        self,
        callback: F,
        *,
        namespaces: Sequence[str] | None = None,
    ) -> F:
        """Returns the handler. One that is subscribed already stays as it is."""
    @overload
    def subscribe[F: Callable[[ScriptEventCommandMessageAfterEvent], object]](
        self,
        *,
        namespaces: Sequence[str] | None = None,
    ) -> Callable[[F], F]:
        """Returns the handler. One that is subscribed already stays as it is."""
    def unsubscribe(self, callback: Callable[[ScriptEventCommandMessageAfterEvent], object]) -> None:
        """It is not called again, even for what is queued."""

class SystemAfterEvents:
    """Signals whose handlers run in the script phase, for what has happened."""
    @property
    def script_event_receive(self) -> ScriptEventCommandMessageAfterEventSignal:
        """`/scriptevent`, a script or a plugin has sent a message."""

class ActionFormData:
    """Buttons to pick one of. They are the items of a chest menu, on pages if they need more than 54 slots."""
    def __init__(self) -> None:
        """An empty form."""
    def title(self, title_text: str | RawMessage | Sequence[str | RawMessage]) -> ActionFormData:
        """Sets the menu's title."""
    def body(self, body_text: str | RawMessage | Sequence[str | RawMessage]) -> ActionFormData:
        """Sets the text of a book at the top."""
    def show(self, player: Player) -> Future[ActionFormResponse]:
        """
        Opens it as a chest menu. Raises a `FormRejectError` if the player quits before answering. Raises in a
        before handler.
        """
    def button(
        self,
        text: str | RawMessage | Sequence[str | RawMessage],
        icon_path: str | None = None,
    ) -> ActionFormData:
        """
        Adds a button. Its item is the one that the path names, as `textures/items/diamond` does, or else a plain
        one.
        """
    def label(self, text: str | RawMessage | Sequence[str | RawMessage]) -> ActionFormData:
        """Adds a text, on a sheet of paper."""
    def header(self, text: str | RawMessage | Sequence[str | RawMessage]) -> ActionFormData:
        """Starts a row, with a name tag."""
    def divider(self) -> ActionFormData:
        """Starts a row."""

class MessageFormData:
    """A text with two buttons, as a chest menu."""
    def __init__(self) -> None:
        """An empty form."""
    def title(self, title_text: str | RawMessage | Sequence[str | RawMessage]) -> MessageFormData:
        """Sets the menu's title."""
    def body(self, body_text: str | RawMessage | Sequence[str | RawMessage]) -> MessageFormData:
        """Sets the text of a book at the top."""
    def show(self, player: Player) -> Future[MessageFormResponse]:
        """
        Opens it as a chest menu. Raises a `FormRejectError` if the player quits before answering. Raises in a
        before handler.
        """
    def button1(self, text: str | RawMessage | Sequence[str | RawMessage]) -> MessageFormData:
        """Sets the left button."""
    def button2(self, text: str | RawMessage | Sequence[str | RawMessage]) -> MessageFormData:
        """Sets the right button."""

class ModalFormData:
    """Not supported: a chest menu has no fields to fill in."""
    def __init__(self) -> None:
        """Raises a `NotSupportedError`."""

class FormResponse:
    """What came of showing a form."""
    @property
    def canceled(self) -> bool:
        """True if no button was picked."""
    @property
    def cancelation_reason(self) -> FormCancelationReason | None:
        """`UserBusy` if the player was dead, or had another form, menu or container open."""

class ActionFormResponse(FormResponse):
    """What came of showing a form made with `ActionFormData`."""
    @property
    def selection(self) -> int | None:
        """The index of the button. Labels, headers and dividers do not count."""

class MessageFormResponse(FormResponse):
    """What came of showing a form made with `MessageFormData`."""
    @property
    def selection(self) -> int | None:
        """0 for `button1`, and 1 for `button2`."""

class UIManager:
    """The forms that players have open."""
    def close_all_forms(self, player: Player) -> None:
        """
        Closes the form that the player has open, whichever script showed it. It is canceled as `UserClosed`.
        Raises in a before handler.
        """

class MinecraftDimensionTypes(StrEnum):
    OVERWORLD = "minecraft:overworld"
    NETHER = "minecraft:nether"
    THE_END = "minecraft:the_end"

class Difficulty(StrEnum):
    EASY = "Easy"
    HARD = "Hard"
    NORMAL = "Normal"
    PEACEFUL = "Peaceful"

class WeatherType(StrEnum):
    CLEAR = "Clear"
    RAIN = "Rain"
    THUNDER = "Thunder"

class TimeOfDay(IntEnum):
    DAY = 1000
    NOON = 6000
    SUNSET = 12000
    NIGHT = 13000
    MIDNIGHT = 18000
    SUNRISE = 23000

class MoonPhase(IntEnum):
    FULL_MOON = 0
    WANING_GIBBOUS = 1
    FIRST_QUARTER = 2
    WANING_CRESCENT = 3
    NEW_MOON = 4
    WAXING_CRESCENT = 5
    LAST_QUARTER = 6
    WAXING_GIBBOUS = 7

class Direction(StrEnum):
    DOWN = "Down"
    EAST = "East"
    NORTH = "North"
    SOUTH = "South"
    UP = "Up"
    WEST = "West"

class BlockComponentTypes(StrEnum):
    DYNAMIC_PROPERTIES = "minecraft:dynamic_properties"
    FLUID_CONTAINER = "minecraft:fluid_container"
    INSTRUMENT = "minecraft:instrument_sound"
    INVENTORY = "minecraft:inventory"
    MAP_COLOR = "minecraft:map_color"
    MOVABLE = "minecraft:movable"
    PISTON = "minecraft:piston"
    PRECIPITATION_INTERACTIONS = "minecraft:precipitation_interactions"
    RECORD_PLAYER = "minecraft:record_player"
    REDSTONE_PRODUCER = "minecraft:redstone_producer"
    SIGN = "minecraft:sign"

class SignSide(StrEnum):
    BACK = "Back"
    FRONT = "Front"

class DyeColor(StrEnum):
    BLACK = "Black"
    BLUE = "Blue"
    BROWN = "Brown"
    CYAN = "Cyan"
    GRAY = "Gray"
    GREEN = "Green"
    LIGHT_BLUE = "LightBlue"
    LIME = "Lime"
    MAGENTA = "Magenta"
    ORANGE = "Orange"
    PINK = "Pink"
    PURPLE = "Purple"
    RED = "Red"
    SILVER = "Silver"
    WHITE = "White"
    YELLOW = "Yellow"

class BlockVolumeIntersection(IntEnum):
    DISJOINT = 0
    CONTAINS = 1
    INTERSECTS = 2

class GameMode(StrEnum):
    ADVENTURE = "Adventure"
    CREATIVE = "Creative"
    SPECTATOR = "Spectator"
    SURVIVAL = "Survival"

class EquipmentSlot(StrEnum):
    CHEST = "Chest"
    FEET = "Feet"
    HEAD = "Head"
    LEGS = "Legs"
    MAINHAND = "Mainhand"
    OFFHAND = "Offhand"

class EntityComponentTypes(StrEnum):
    ADD_RIDER = "minecraft:addrider"
    AGEABLE = "minecraft:ageable"
    BREATHABLE = "minecraft:breathable"
    CAN_CLIMB = "minecraft:can_climb"
    CAN_FLY = "minecraft:can_fly"
    CAN_POWER_JUMP = "minecraft:can_power_jump"
    COLOR = "minecraft:color"
    COLOR2 = "minecraft:color2"
    CURSOR_INVENTORY = "minecraft:cursor_inventory"
    ENDER_INVENTORY = "minecraft:ender_inventory"
    EQUIPPABLE = "minecraft:equippable"
    FIRE_IMMUNE = "minecraft:fire_immune"
    FLOATS_IN_LIQUID = "minecraft:floats_in_liquid"
    FLYING_SPEED = "minecraft:flying_speed"
    FRICTION_MODIFIER = "minecraft:friction_modifier"
    HEALABLE = "minecraft:healable"
    HEALTH = "minecraft:health"
    INVENTORY = "minecraft:inventory"
    IS_BABY = "minecraft:is_baby"
    IS_CHARGED = "minecraft:is_charged"
    IS_CHESTED = "minecraft:is_chested"
    IS_DYEABLE = "minecraft:is_dyeable"
    IS_HIDDEN_WHEN_INVISIBLE = "minecraft:is_hidden_when_invisible"
    IS_IGNITED = "minecraft:is_ignited"
    IS_ILLAGER_CAPTAIN = "minecraft:is_illager_captain"
    IS_SADDLED = "minecraft:is_saddled"
    IS_SHAKING = "minecraft:is_shaking"
    IS_SHEARED = "minecraft:is_sheared"
    IS_STACKABLE = "minecraft:is_stackable"
    IS_STUNNED = "minecraft:is_stunned"
    IS_TAMED = "minecraft:is_tamed"
    ITEM = "minecraft:item"
    LAVA_MOVEMENT = "minecraft:lava_movement"
    LEASHABLE = "minecraft:leashable"
    MARK_VARIANT = "minecraft:mark_variant"
    MOVEMENT = "minecraft:movement"
    MOVEMENT_AMPHIBIOUS = "minecraft:movement.amphibious"
    MOVEMENT_BASIC = "minecraft:movement.basic"
    MOVEMENT_FLY = "minecraft:movement.fly"
    MOVEMENT_GENERIC = "minecraft:movement.generic"
    MOVEMENT_GLIDE = "minecraft:movement.glide"
    MOVEMENT_HOVER = "minecraft:movement.hover"
    MOVEMENT_JUMP = "minecraft:movement.jump"
    MOVEMENT_SKIP = "minecraft:movement.skip"
    MOVEMENT_SWAY = "minecraft:movement.sway"
    NAVIGATION_CLIMB = "minecraft:navigation.climb"
    NAVIGATION_FLOAT = "minecraft:navigation.float"
    NAVIGATION_FLY = "minecraft:navigation.fly"
    NAVIGATION_GENERIC = "minecraft:navigation.generic"
    NAVIGATION_HOVER = "minecraft:navigation.hover"
    NAVIGATION_WALK = "minecraft:navigation.walk"
    ON_FIRE = "minecraft:onfire"
    EXHAUSTION = "minecraft:player.exhaustion"
    HUNGER = "minecraft:player.hunger"
    SATURATION = "minecraft:player.saturation"
    PROJECTILE = "minecraft:projectile"
    PUSH_THROUGH = "minecraft:push_through"
    RIDEABLE = "minecraft:rideable"
    RIDING = "minecraft:riding"
    SCALE = "minecraft:scale"
    SKIN_ID = "minecraft:skin_id"
    STRENGTH = "minecraft:strength"
    TAMEABLE = "minecraft:tameable"
    TAME_MOUNT = "minecraft:tamemount"
    TYPE_FAMILY = "minecraft:type_family"
    UNDERWATER_MOVEMENT = "minecraft:underwater_movement"
    VARIANT = "minecraft:variant"
    WANTS_JOCKEY = "minecraft:wants_jockey"

class PlayerPermissionLevel(IntEnum):
    VISITOR = 0
    MEMBER = 1
    OPERATOR = 2
    CUSTOM = 3

class CommandPermissionLevel(IntEnum):
    ANY = 0
    GAME_DIRECTORS = 1
    ADMIN = 2
    HOST = 3
    OWNER = 4

class EntityDamageCause(StrEnum):
    ANVIL = "anvil"
    BLOCK_EXPLOSION = "blockExplosion"
    CAMPFIRE = "campfire"
    CHARGING = "charging"
    CONTACT = "contact"
    DROWNING = "drowning"
    ENTITY_ATTACK = "entityAttack"
    ENTITY_EXPLOSION = "entityExplosion"
    FALL = "fall"
    FALLING_BLOCK = "fallingBlock"
    FIRE = "fire"
    FIRE_TICK = "fireTick"
    FIREWORKS = "fireworks"
    FLY_INTO_WALL = "flyIntoWall"
    FREEZING = "freezing"
    LAVA = "lava"
    LIGHTNING = "lightning"
    MACE_SMASH = "maceSmash"
    MAGIC = "magic"
    MAGMA = "magma"
    NONE = "none"
    OVERRIDE = "override"
    PISTON = "piston"
    PROJECTILE = "projectile"
    RAM_ATTACK = "ramAttack"
    SELF_DESTRUCT = "selfDestruct"
    SONIC_BOOM = "sonicBoom"
    SOUL_CAMPFIRE = "soulCampfire"
    STALACTITE = "stalactite"
    STALAGMITE = "stalagmite"
    STARVE = "starve"
    SUFFOCATION = "suffocation"
    TEMPERATURE = "temperature"
    THORNS = "thorns"
    VOID = "void"
    WITHER = "wither"

class EntityHealCause(StrEnum):
    HEAL = "Heal"
    REGENERATION = "Regeneration"
    SELF_HEAL = "SelfHeal"
    TOTEM_OF_UNDYING = "TotemOfUndying"

class ItemComponentTypes(StrEnum):
    BLOCK_DYNAMIC_PROPERTIES = "minecraft:block_actor_dynamic_properties"
    BOOK = "minecraft:book"
    COMPOSTABLE = "minecraft:compostable"
    COOLDOWN = "minecraft:cooldown"
    DURABILITY = "minecraft:durability"
    DYEABLE = "minecraft:dyeable"
    ENCHANTABLE = "minecraft:enchantable"
    FOOD = "minecraft:food"
    INVENTORY = "minecraft:inventory"
    POTION = "minecraft:potion"

class DisplaySlotId(StrEnum):
    BELOW_NAME = "BelowName"
    LIST = "List"
    SIDEBAR = "Sidebar"

class ObjectiveSortOrder(IntEnum):
    ASCENDING = 0
    DESCENDING = 1

class ScoreboardIdentityType(StrEnum):
    ENTITY = "Entity"
    FAKE_PLAYER = "FakePlayer"
    PLAYER = "Player"

class ScriptEventSource(StrEnum):
    BLOCK = "Block"
    ENTITY = "Entity"
    NPC_DIALOGUE = "NPCDialogue"
    SERVER = "Server"

class EntityInitializationCause(StrEnum):
    BORN = "Born"
    EVENT = "Event"
    LOADED = "Loaded"
    SPAWNED = "Spawned"
    TRANSFORMED = "Transformed"

class FormCancelationReason(StrEnum):
    USER_BUSY = "UserBusy"
    USER_CLOSED = "UserClosed"

class FormRejectReason(StrEnum):
    MALFORMED_RESPONSE = "MalformedResponse"
    PLAYER_QUIT = "PlayerQuit"
    SERVER_SHUTDOWN = "ServerShutdown"

class EntityQueryOptions(TypedDict):
    type: NotRequired[ReadOnly[str | None]]
    exclude_types: NotRequired[ReadOnly[Sequence[str] | None]]
    families: NotRequired[ReadOnly[Sequence[str] | None]]
    exclude_families: NotRequired[ReadOnly[Sequence[str] | None]]
    name: NotRequired[ReadOnly[str | None]]
    exclude_names: NotRequired[ReadOnly[Sequence[str] | None]]
    tags: NotRequired[ReadOnly[Sequence[str] | None]]
    exclude_tags: NotRequired[ReadOnly[Sequence[str] | None]]
    game_mode: NotRequired[ReadOnly[GameMode | Literal["Adventure", "Creative", "Spectator", "Survival"] | str | None]]
    exclude_game_modes: NotRequired[ReadOnly[Sequence[GameMode | Literal["Adventure", "Creative", "Spectator", "Survival"] | str] | None]]
    min_level: NotRequired[ReadOnly[float | None]]
    max_level: NotRequired[ReadOnly[float | None]]
    min_horizontal_rotation: NotRequired[ReadOnly[float | None]]
    max_horizontal_rotation: NotRequired[ReadOnly[float | None]]
    min_vertical_rotation: NotRequired[ReadOnly[float | None]]
    max_vertical_rotation: NotRequired[ReadOnly[float | None]]
    score_options: NotRequired[ReadOnly[Sequence[EntityQueryScoreOptions] | None]]
    location: NotRequired[ReadOnly[Vector3 | tuple[float, float, float] | None]]
    min_distance: NotRequired[ReadOnly[float | None]]
    max_distance: NotRequired[ReadOnly[float | None]]
    volume: NotRequired[ReadOnly[Vector3 | tuple[float, float, float] | None]]
    closest: NotRequired[ReadOnly[int | None]]
    farthest: NotRequired[ReadOnly[int | None]]

class EntityQueryScoreOptions(TypedDict):
    objective: NotRequired[ReadOnly[str | None]]
    min_score: NotRequired[ReadOnly[float | None]]
    max_score: NotRequired[ReadOnly[float | None]]
    exclude: NotRequired[ReadOnly[bool | None]]

class Vector3(TypedDict):
    x: float
    y: float
    z: float

class RawMessage(TypedDict):
    rawtext: NotRequired[ReadOnly[Sequence[RawMessage] | None]]
    score: NotRequired[ReadOnly[RawMessageScore | None]]
    text: NotRequired[ReadOnly[str | None]]
    translate: NotRequired[ReadOnly[str | None]]
    with_: NotRequired[ReadOnly[Sequence[str] | RawMessage | None]]

class RawMessageScore(TypedDict):
    name: NotRequired[ReadOnly[str | None]]
    objective: NotRequired[ReadOnly[str | None]]

class NumberRange(TypedDict):
    min: float
    max: float

class BlockRaycastOptions(TypedDict):
    include_types: NotRequired[ReadOnly[Sequence[str] | None]]
    exclude_types: NotRequired[ReadOnly[Sequence[str] | None]]
    include_permutations: NotRequired[ReadOnly[Sequence[BlockPermutation] | None]]
    exclude_permutations: NotRequired[ReadOnly[Sequence[BlockPermutation] | None]]
    include_liquid_blocks: NotRequired[ReadOnly[bool | None]]
    include_passable_blocks: NotRequired[ReadOnly[bool | None]]
    max_distance: NotRequired[ReadOnly[float | None]]

class VectorXZ(TypedDict):
    x: ReadOnly[float]
    z: ReadOnly[float]

class BlockRaycastHit(TypedDict):
    block: Block
    face: Direction
    face_location: Vector3

class BlockQueryOptions(TypedDict):
    include_types: NotRequired[ReadOnly[Sequence[str] | None]]
    exclude_types: NotRequired[ReadOnly[Sequence[str] | None]]
    include_permutations: NotRequired[ReadOnly[Sequence[BlockPermutation] | None]]
    exclude_permutations: NotRequired[ReadOnly[Sequence[BlockPermutation] | None]]

class BlockFilter(TypedDict):
    include_types: NotRequired[ReadOnly[Sequence[str] | None]]
    exclude_types: NotRequired[ReadOnly[Sequence[str] | None]]
    include_permutations: NotRequired[ReadOnly[Sequence[BlockPermutation] | None]]
    exclude_permutations: NotRequired[ReadOnly[Sequence[BlockPermutation] | None]]

class BlockFillOptions(TypedDict):
    block_filter: NotRequired[ReadOnly[BlockFilter | None]]
    ignore_chunk_bound_errors: NotRequired[ReadOnly[bool | None]]

class SpawnEntityOptions(TypedDict):
    initial_persistence: NotRequired[ReadOnly[bool | None]]
    initial_rotation: NotRequired[ReadOnly[float | None]]
    velocity: NotRequired[ReadOnly[Vector3 | tuple[float, float, float] | None]]
    shooter: NotRequired[ReadOnly[Entity | None]]
    tags: NotRequired[ReadOnly[Sequence[str] | None]]
    invisible: NotRequired[ReadOnly[bool | None]]
    persistent: NotRequired[ReadOnly[bool | None]]
    max_health: NotRequired[ReadOnly[float | None]]
    attack_damage: NotRequired[ReadOnly[float | None]]
    equipment: NotRequired[ReadOnly[EntityEquipment | None]]
    baby: NotRequired[ReadOnly[bool | None]]
    fuse: NotRequired[ReadOnly[int | None]]
    text: NotRequired[ReadOnly[str | RawMessage | Sequence[str | RawMessage] | None]]
    billboard: NotRequired[ReadOnly[str | None]]
    scale: NotRequired[ReadOnly[float | None]]
    skin: NotRequired[ReadOnly[Skin | None]]
    item: NotRequired[ReadOnly[ItemStack | None]]
    block: NotRequired[ReadOnly[BlockPermutation | None]]
    facing: NotRequired[ReadOnly[str | None]]
    painting: NotRequired[ReadOnly[str | None]]
    experience: NotRequired[ReadOnly[int | None]]

class EntityEquipment(TypedDict):
    main_hand: NotRequired[ReadOnly[ItemStack | None]]
    off_hand: NotRequired[ReadOnly[ItemStack | None]]
    head: NotRequired[ReadOnly[ItemStack | None]]
    chest: NotRequired[ReadOnly[ItemStack | None]]
    legs: NotRequired[ReadOnly[ItemStack | None]]
    feet: NotRequired[ReadOnly[ItemStack | None]]

class Skin(TypedDict):
    value: ReadOnly[str]
    signature: NotRequired[ReadOnly[str | None]]

class ExplosionOptions(TypedDict):
    breaks_blocks: NotRequired[ReadOnly[bool | None]]
    causes_fire: NotRequired[ReadOnly[bool | None]]
    source: NotRequired[ReadOnly[Entity | None]]

class EntityRaycastOptions(TypedDict):
    type: NotRequired[ReadOnly[str | None]]
    exclude_types: NotRequired[ReadOnly[Sequence[str] | None]]
    families: NotRequired[ReadOnly[Sequence[str] | None]]
    exclude_families: NotRequired[ReadOnly[Sequence[str] | None]]
    name: NotRequired[ReadOnly[str | None]]
    exclude_names: NotRequired[ReadOnly[Sequence[str] | None]]
    tags: NotRequired[ReadOnly[Sequence[str] | None]]
    exclude_tags: NotRequired[ReadOnly[Sequence[str] | None]]
    game_mode: NotRequired[ReadOnly[GameMode | Literal["Adventure", "Creative", "Spectator", "Survival"] | str | None]]
    exclude_game_modes: NotRequired[ReadOnly[Sequence[GameMode | Literal["Adventure", "Creative", "Spectator", "Survival"] | str] | None]]
    min_level: NotRequired[ReadOnly[float | None]]
    max_level: NotRequired[ReadOnly[float | None]]
    min_horizontal_rotation: NotRequired[ReadOnly[float | None]]
    max_horizontal_rotation: NotRequired[ReadOnly[float | None]]
    min_vertical_rotation: NotRequired[ReadOnly[float | None]]
    max_vertical_rotation: NotRequired[ReadOnly[float | None]]
    score_options: NotRequired[ReadOnly[Sequence[EntityQueryScoreOptions] | None]]
    ignore_block_collision: NotRequired[ReadOnly[bool | None]]
    include_liquid_blocks: NotRequired[ReadOnly[bool | None]]
    include_passable_blocks: NotRequired[ReadOnly[bool | None]]
    max_distance: NotRequired[ReadOnly[float | None]]

class EntityRaycastHit(TypedDict):
    distance: float
    entity: Entity

class WorldSoundOptions(TypedDict):
    pitch: NotRequired[ReadOnly[float | None]]
    volume: NotRequired[ReadOnly[float | None]]

class CommandResult(TypedDict):
    success_count: int

class DimensionType(TypedDict):
    type_id: str

class TickingAreaOptions(TypedDict):
    dimension: ReadOnly[Dimension]
    from_: ReadOnly[Vector3 | tuple[float, float, float]]
    to: ReadOnly[Vector3 | tuple[float, float, float]]

class TickingArea(TypedDict):
    identifier: str
    dimension: Dimension
    bounding_box: BlockBoundingBox
    chunk_count: int
    is_fully_loaded: bool

class BlockBoundingBox(TypedDict):
    min: Vector3
    max: Vector3

class BlockStateType(TypedDict):
    id: str
    valid_values: list[bool | float | str]

class Vector2(TypedDict):
    x: float
    y: float

class AABB(TypedDict):
    center: Vector3
    extent: Vector3

class TeleportOptions(TypedDict):
    dimension: NotRequired[ReadOnly[Dimension | None]]
    rotation: NotRequired[ReadOnly[Vector2 | tuple[float, float] | None]]
    facing_location: NotRequired[ReadOnly[Vector3 | tuple[float, float, float] | None]]
    check_for_blocks: NotRequired[ReadOnly[bool | None]]
    keep_velocity: NotRequired[ReadOnly[bool | None]]

class EntityApplyDamageOptions(TypedDict):
    cause: NotRequired[ReadOnly[EntityDamageCause | Literal["anvil", "blockExplosion", "campfire", "charging", "contact", "drowning", "entityAttack", "entityExplosion", "fall", "fallingBlock", "fire", "fireTick", "fireworks", "flyIntoWall", "freezing", "lava", "lightning", "maceSmash", "magic", "magma", "none", "override", "piston", "projectile", "ramAttack", "selfDestruct", "sonicBoom", "soulCampfire", "stalactite", "stalagmite", "starve", "suffocation", "temperature", "thorns", "void", "wither"] | None]]
    damaging_entity: NotRequired[ReadOnly[Entity | None]]
    damaging_projectile: NotRequired[ReadOnly[Entity | None]]

class EntityEffectOptions(TypedDict):
    amplifier: NotRequired[ReadOnly[int | None]]
    show_particles: NotRequired[ReadOnly[bool | None]]

class EntitySettings(TypedDict):
    invisible: NotRequired[ReadOnly[bool | None]]
    persistent: NotRequired[ReadOnly[bool | None]]
    max_health: NotRequired[ReadOnly[float | None]]
    attack_damage: NotRequired[ReadOnly[float | None]]
    equipment: NotRequired[ReadOnly[EntityEquipment | None]]
    baby: NotRequired[ReadOnly[bool | None]]
    fuse: NotRequired[ReadOnly[int | None]]
    text: NotRequired[ReadOnly[str | RawMessage | Sequence[str | RawMessage] | None]]
    billboard: NotRequired[ReadOnly[str | None]]
    scale: NotRequired[ReadOnly[float | None]]
    skin: NotRequired[ReadOnly[Skin | None]]
    item: NotRequired[ReadOnly[ItemStack | None]]
    block: NotRequired[ReadOnly[BlockPermutation | None]]
    facing: NotRequired[ReadOnly[str | None]]
    painting: NotRequired[ReadOnly[str | None]]
    experience: NotRequired[ReadOnly[int | None]]

class PlayerSoundOptions(TypedDict):
    location: NotRequired[ReadOnly[Vector3 | tuple[float, float, float] | None]]
    volume: NotRequired[ReadOnly[float | None]]
    pitch: NotRequired[ReadOnly[float | None]]

class DimensionLocation(TypedDict):
    dimension: Dimension
    x: float
    y: float
    z: float

class TitleDisplayOptions(TypedDict):
    subtitle: NotRequired[ReadOnly[str | RawMessage | Sequence[str | RawMessage] | None]]
    fade_in_duration: NotRequired[ReadOnly[int | None]]
    stay_duration: NotRequired[ReadOnly[int | None]]
    fade_out_duration: NotRequired[ReadOnly[int | None]]

class ProjectileShootOptions(TypedDict):
    uncertainty: NotRequired[ReadOnly[float | None]]

class Enchantment(TypedDict):
    type: EnchantmentType
    level: int

class EnchantmentOptions(TypedDict):
    type: ReadOnly[EnchantmentType | str]
    level: ReadOnly[int]

class ScoreboardObjectiveDisplayOptions(TypedDict):
    objective: ScoreboardObjective
    sort_order: NotRequired[ObjectiveSortOrder]

class BlockEventOptions(TypedDict):
    block_types: NotRequired[ReadOnly[Sequence[str] | None]]
    permutations: NotRequired[ReadOnly[Sequence[BlockPermutation] | None]]

class EntityItemDropEventOptions(TypedDict):
    entity_filter: NotRequired[ReadOnly[EntityQueryOptions | None]]
    item_filter: NotRequired[ReadOnly[ItemFilter | None]]

class ItemFilter(TypedDict):
    include_types: NotRequired[ReadOnly[Sequence[ItemType | str] | None]]

class EntityItemPickupEventOptions(TypedDict):
    entity_filter: NotRequired[ReadOnly[EntityQueryOptions | None]]
    item_filter: NotRequired[ReadOnly[ItemFilter | None]]

class EntityDamageSource(TypedDict):
    cause: EntityDamageCause
    damaging_entity: NotRequired[Entity]
    damaging_projectile: NotRequired[Entity]

class EntityHurtEventOptions(TypedDict):
    entities: NotRequired[ReadOnly[Sequence[Entity] | None]]
    entity_types: NotRequired[ReadOnly[Sequence[str] | None]]
    entity_filter: NotRequired[ReadOnly[EntityQueryOptions | None]]
    allowed_damage_causes: NotRequired[ReadOnly[Sequence[EntityDamageCause | Literal["anvil", "blockExplosion", "campfire", "charging", "contact", "drowning", "entityAttack", "entityExplosion", "fall", "fallingBlock", "fire", "fireTick", "fireworks", "flyIntoWall", "freezing", "lava", "lightning", "maceSmash", "magic", "magma", "none", "override", "piston", "projectile", "ramAttack", "selfDestruct", "sonicBoom", "soulCampfire", "stalactite", "stalagmite", "starve", "suffocation", "temperature", "thorns", "void", "wither"]] | None]]

class EntityHealSource(TypedDict):
    cause: EntityHealCause

class EntityHealEventOptions(TypedDict):
    entity_filter: NotRequired[ReadOnly[EntityQueryOptions | None]]
    allowed_heal_causes: NotRequired[ReadOnly[Sequence[EntityHealCause | Literal["Heal", "Regeneration", "SelfHeal", "TotemOfUndying"]] | None]]

class EntityEventOptions(TypedDict):
    entities: NotRequired[ReadOnly[Sequence[Entity] | None]]
    entity_types: NotRequired[ReadOnly[Sequence[str] | None]]

class EntitySneakingChangedEventOptions(TypedDict):
    entity_filter: NotRequired[ReadOnly[EntityQueryOptions | None]]

class ContainerAccessSource(TypedDict):
    entity: Player

class BlockContainerAccessEventOptions(TypedDict):
    access_source_filter: NotRequired[ReadOnly[ContainerAccessSourceFilter | None]]
    block_filter: NotRequired[ReadOnly[BlockTypeFilter | None]]

class ContainerAccessSourceFilter(TypedDict):
    entity_filter: NotRequired[ReadOnly[EntityQueryOptions | None]]

class BlockTypeFilter(TypedDict):
    include_types: NotRequired[ReadOnly[Sequence[str] | None]]
    exclude_types: NotRequired[ReadOnly[Sequence[str] | None]]

class EntityHitInformation(TypedDict):
    entity: NotRequired[Entity]

class BlockHitInformation(TypedDict):
    block: Block
    face: Direction
    face_location: Vector3

class ScriptEventMessageFilterOptions(TypedDict):
    namespaces: NotRequired[ReadOnly[Sequence[str] | None]]

class ScriptError(Exception): ...

class InvalidArgumentError(ScriptError, ValueError): ...

class InvalidStateError(ScriptError, RuntimeError): ...

class CommandError(ScriptError): ...

class NotSupportedError(ScriptError, NotImplementedError): ...

class RestrictedExecutionError(ScriptError): ...

class LimitError(ScriptError): ...

class ScriptUnloadedError(ScriptError): ...

class FormRejectError(ScriptError):
    reason: FormRejectReason

class ArgumentOutOfBoundsError(InvalidArgumentError): ...

class InvalidEntityError(InvalidStateError): ...

class InvalidContainerError(InvalidStateError): ...

class LocationInUnloadedChunkError(InvalidStateError): ...

class LocationOutOfWorldBoundariesError(InvalidArgumentError): ...

class EnchantmentTypeNotCompatibleError(InvalidArgumentError): ...

class EnchantmentTypeUnknownIdError(InvalidArgumentError): ...

class InvalidContainerSlotError(InvalidContainerError): ...

class EnchantmentLevelOutOfBoundsError(ArgumentOutOfBoundsError): ...
