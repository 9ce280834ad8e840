from harness import act, failure, overworld, say
from yeow import BlockPermutation, BlockVolume, BlockVolumeBase, ListBlockVolume


def _places(volume: BlockVolumeBase) -> list[tuple[float, float, float]]:
    return [(place["x"], place["y"], place["z"]) for place in volume.get_block_location_iterator()]


async def reading_and_writing() -> None:
    block = overworld.get_block((-0.5, -60.1, 2.9))
    say("read", block.location, block.type_id, block.is_solid, block.is_air, block.center())
    say("around", block.above().type_id, block.below(3).type_id, block.offset({"x": 1, "y": 2, "z": 3}).location)
    overworld.set_block_type(block.location, "stone")
    say("live", block.type_id)
    say("refused", failure(lambda: block.set_type("stoen")), failure(lambda: block.below(4)))
    await act()


def permutations() -> None:
    lit = BlockPermutation.resolve("candle", {"lit": True})
    block = overworld.get_block((4, -60, 4))
    block.set_permutation(lit.with_state("candles", 3))
    say("states", lit.get_all_states(), block.permutation.get_state("candles"), lit.get_state("facing"))
    say("matches", block.matches("candle", {"lit": True}), block.matches("candle", {"candles": 1}))
    shelf = BlockPermutation.resolve("chiseled_bookshelf", {"slot_0_occupied": True})
    say("snake case", shelf.get_all_states()["slot_0_occupied"])
    say("refused", failure(lambda: lit.with_state("candles", 9)))


def volumes() -> None:
    box = BlockVolume((1, 0, 0), (0, 1, 0))
    box.translate((1, 0, 0))
    say("box", box.from_, box.get_min(), box.get_span(), box.get_capacity())
    say(
        "inside",
        box.is_inside((2.9, 1, 0)),
        box.is_inside((0, 0, 0)),
        box.intersects(BlockVolume((2, 0, 0), (5, 0, 0))),
    )
    say("places", _places(box))
    box.to = (11, 9, 9)
    iterator = box.get_block_location_iterator()
    say("iterator", next(iterator), len(list(iterator)), next(iterator, None))
    listed = ListBlockVolume([(0, 0, 0), (0.5, 0, 0), (1, 0, 0)])
    listed.add([(7, 7, 7)])
    listed.remove([(1, 0, 0)])
    say("list", _places(listed))


def fills() -> None:
    def fill_to(corner: tuple[int, int, int]) -> None:
        overworld.fill_blocks(BlockVolume((0, 0, 0), corner), "stone")

    row = BlockVolume((14, -61, 4), (16, -60, 4))
    lying = BlockPermutation.resolve("oak_log", {"axis": "x"})
    say("filtered", _places(overworld.fill_blocks(row, "oak_log", block_filter={"include_types": ["air"]})))
    overworld.fill_blocks(ListBlockVolume([(15, -60, 4)]), lying)
    say("found", _places(overworld.get_blocks(row, include_permutations=[lying])))
    say("contains", *(overworld.contains_block(row, include_types=[kind]) for kind in ("oak_log", "air")))
    say("refused", failure(lambda: fill_to((900, 0, 0))), failure(lambda: fill_to((32, 31, 31))))
    say("untouched", overworld.get_block((0, 0, 0)).is_air)


async def loading_a_chunk() -> None:
    far = (5000, -61, 0)
    say("before", overworld.is_chunk_loaded(far), failure(lambda: overworld.get_block(far)))
    say("loaded", await overworld.load_chunk(far))
    say("after", overworld.is_chunk_loaded(far), overworld.get_block(far).type_id)
