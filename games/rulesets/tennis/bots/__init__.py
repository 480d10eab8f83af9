from games.rulesets.bots import Bots, as_if_by_chance
from games.rulesets.tennis.bots import judgement, memory, plain

TENNIS_BOTS = Bots(
    plain=plain.choose,
    memory_type=memory.TennisMemory,
    odds_type=judgement.TennisOdds,
    blank_memory=memory.blank,
    observe=memory.observe,
    weigh=lambda *seen: [each.worth for each in judgement.appraise(*seen)],
    appraise=judgement.appraise,
    is_attentive=lambda turn: as_if_by_chance(0.5, turn.table),
)
