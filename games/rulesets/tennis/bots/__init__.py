from games.rulesets.bots import Bots
from games.rulesets.tennis.bots import judgement, memory, plain

TENNIS_BOTS = Bots(
    plain=plain.choose,
    memory_type=memory.TennisMemory,
    odds_type=judgement.TennisOdds,
    blank_memory=memory.blank,
    observe=memory.observe,
    appraise=judgement.appraise,
)
