from games.rulesets.bots import Bots
from games.rulesets.tennis.bots import habits, judgement, memory, plain, strikers

TENNIS_BOTS = Bots(
    plain=plain.choose,
    memory_type=memory.TennisMemory,
    odds_type=judgement.TennisOdds,
    blank_memory=memory.blank,
    observe=habits.observe,
    weigh=judgement.weigh,
    appraise=judgement.appraise,
    is_attentive=strikers.is_attentive,
)
