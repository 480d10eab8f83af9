from games.bots.golf import judgement, memory, plain
from games.bots.protocol import Bots

GOLF_BOTS = Bots(
    plain=plain.choose,
    memory_type=memory.GolfMemory,
    odds_type=judgement.GolfOdds,
    blank_memory=lambda seats: memory.GolfMemory(),
    observe=memory.observe,
    appraise=judgement.appraise,
)
