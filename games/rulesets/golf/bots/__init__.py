from games.rulesets.bots import Bots, as_if_by_chance
from games.rulesets.golf.bots import judgement, memory, plain

GOLF_BOTS = Bots(
    plain=plain.choose,
    memory_type=memory.GolfMemory,
    odds_type=judgement.GolfOdds,
    blank_memory=lambda seats: memory.GolfMemory(),
    observe=memory.observe,
    weigh=lambda *seen: [each.worth for each in judgement.appraise(*seen)],
    appraise=judgement.appraise,
    is_attentive=lambda turn: as_if_by_chance(0.5, turn.table),
)
