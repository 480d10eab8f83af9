from games.rulesets.bots import Bots
from games.rulesets.golf.bots import judgement, memory, plain

GOLF_BOTS = Bots(
    plain=plain.choose,
    memory_type=memory.GolfMemory,
    odds_type=judgement.GolfOdds,
    blank_memory=lambda seats: memory.GolfMemory(),
    observe=memory.observe,
    weigh=judgement.weigh,
    appraise=judgement.appraise,
    is_attentive=judgement.is_attentive,
)
