from games.rulesets.cards import ORDERED_DECK, is_ace


def tennis_deal(*tops, server=0):
    """A sandbox deal whose piles start with these cards, such as "7H AC" for each seat."""
    piles = [top.split() for top in tops]
    spare = [card for card in ORDERED_DECK if not any(card in pile for pile in piles)]
    aces = [card for card in spare if is_ace(card)]
    others = [card for card in spare if not is_ace(card)]
    for pile in piles:
        own_aces = [aces.pop() for _ in range(4 // len(piles) - sum(map(is_ace, pile)))]
        pile += [others.pop() for _ in range(52 // len(piles) - len(pile) - len(own_aces))]
        pile += own_aces
    return {"piles": piles, "server": server}


def golf_deal(top, *, decks=1):
    """A sandbox deal whose deck, with jokers, starts with these cards."""
    rest = [*ORDERED_DECK, "XX", "XX"] * decks
    for card in top.split():
        rest.remove(card)
    return {"deck": top.split() + rest}
