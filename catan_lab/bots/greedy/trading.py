"""Getting the cards that a goal lacks, and parting with those that it does not need."""

from catan_lab.bots.greedy.advice import Advice
from catan_lab.bots.greedy.goals import Goal, of_variants, usual_prices
from catan_lab.bots.greedy.planning import market, open_goals, ranked
from catan_lab.engine import Pass, cached, legality
from catan_lab.model import (
    NOTHING,
    Accept,
    BankTrade,
    Cards,
    Decline,
    Discard,
    Offer,
    State,
    Take,
    Trade,
    bank_stock,
    public_points,
    some,
)
from catan_lab.rules.base.trading import AnswerOffer, deals, offers_made
from catan_lab.rules.base.turns import TradeAndBuild
from catan_lab.rules.base.winning import points_to_win

MAX_OFFERS = 2  # in a turn; more would try the others' patience
WORTH_ASKING = 3  # If the others hold fewer cards of a kind, they are unlikely to have one to spare.
TOO_CLOSE = 2  # The bots refuse a seat within so many points of winning, and make no offers once there.


@cached
def can_trade(state: State, kind: type[BankTrade | Offer]) -> bool:
    """Do the rules offer this way to trade, and act on it? If not, a bot would ask for ever."""
    rules = state.ruleset
    has_memory = kind is BankTrade or (deals in rules and offers_made in rules)
    return kind in rules.kinds and bool(rules.hooks["on", kind]) and has_memory


def ask_the_bank(view: State, goal: Goal, spare: Cards, partly: bool = False) -> Advice | None:
    """A bank trade, if the spare cards can buy all that the next step lacks. With `partly`, some will do."""
    prices = market(view, view.seat)
    lots = {card: count // rate for card, count in spare.items() if count >= (rate := prices.rates[card])}
    if not lots:
        return None
    lacking = goal.due - view.hands[view.seat]
    if sum(lots.values()) < lacking.total() and not partly:
        return None
    legal = view.legal_actions()
    trades = [trade for give in lots for get in lacking if (trade := BankTrade(give, get)) in legal]
    if not trades or not can_trade(view, BankTrade):
        return None
    trade = min(trades, key=lambda trade: prices.rolls_for[trade.give] - prices.rolls_for[trade.get])
    return Advice(trade, f"The {trade.give} can be spared, and {goal.title()} needs {trade.get}.")


def ask_the_others(view: State, goal: Goal, spare: Cards) -> Advice | None:
    """An offer for the one card that the next step lacks: first one spare card, then two."""
    if not spare or not (get := _card_to_ask_for(view, goal.due)):
        return None
    made, prices = offers_made(view), market(view, view.seat)
    give = min(spare, key=lambda card: prices.rolls_for[card] / spare[card])
    for count in range(1, min(spare[give], prices.rates[give] - 1, 2) + 1):
        offer = Offer(some(give, count), some(get))
        if offer not in made and not legality.objections(view, offer):
            return Advice(offer, f"The {give} can be spared, and {goal.title()} needs {get}.")
    return None


def _card_to_ask_for(view: State, due: Cards) -> str | None:
    """The one card that the seat lacks for a price, if it is worth making an offer for."""
    if (lacking := due - view.hands[view.seat]).total() != 1 or not can_trade(view, Offer):
        return None
    if len(offers_made(view)) >= MAX_OFFERS or not isinstance(view.question, TradeAndBuild):
        return None
    (card,) = lacking
    return None if held_by_others(view)[card] < WORTH_ASKING or is_close_to_winning(view, view.seat) else card


def might_ask_the_others(view: State) -> bool:
    """Could some goal call for an offer? That is much sooner seen than which goal is best."""
    held = view.hands[view.seat].total()
    dues = [*usual_prices(view), *[goal.due for goal in of_variants(view, view.seat)]]
    return any(held >= due.total() and _card_to_ask_for(view, due) for due in dues)


def held_by_others(view: State) -> Cards:
    """Hands are hidden, but whatever is neither in the bank nor in one's own hand must be in them."""
    return bank_stock(view) - view.bank - view.hands[view.seat]


def is_close_to_winning(view: State, seat: int) -> bool:
    return public_points(view, seat) >= points_to_win(view) - TOO_CLOSE


def _is_gain(view: State, give: Cards, get: Cards) -> bool:
    """Is the trade about even, and would some goal then be clearly more appealing than the best is now?"""
    if get.total() < give.total() - 1:
        return False
    hand, appeal, goals = view.hands[view.seat], market(view, view.seat).appeal, open_goals(view, view.seat)
    to_beat, after = 1.05 * max([appeal(hand, goal) for goal in goals], default=0), hand - give + get
    return any(appeal(after, goal) > to_beat for goal in goals)


def answer_offer(view: State) -> Advice:
    assert isinstance(view.question, AnswerOffer)
    offer = view.question.offer
    if Accept() not in view.legal_actions() or not view.hands[view.seat].covers(offer.get):
        return Advice(Decline(), "These terms cannot be met.")
    if is_close_to_winning(view, view.active):
        return Advice(Decline(), f"A trade could help seat {view.active} to win.")
    if _is_gain(view, offer.get, offer.give):
        return Advice(Accept(), f"Getting {offer.give} brings a goal nearer than keeping {offer.get}.")
    return Advice(Decline(), "This trade would bring no goal nearer.")


def close_trade(view: State) -> Advice:
    """Of those who agreed to good terms, the seat with the fewest points."""
    terms, asked = deals(view), offers_made(view)[-1:]
    partners = [
        action.partner
        for action in view.legal_actions()
        if isinstance(action, Trade)
        and ((deal := terms[action.partner]) in asked or _is_gain(view, deal.give, deal.get))
    ]
    if not partners:
        return Advice(Pass(), "None of these terms would bring a goal nearer.")
    partner = min(partners, key=lambda seat: public_points(view, seat))
    return Advice(Trade(partner), f"Of those with good terms, seat {partner} has the fewest points.")


def needs(view: State) -> tuple[Cards, str]:
    """The cost of the best goal, and its title."""
    goals = ranked(view)
    return (goals[0].cost, goals[0].title()) if goals else (NOTHING, "any goal")


def discard(view: State) -> Advice | None:
    """The card that is spare, plentiful and soon replaced."""
    (cost, title), hand, prices = needs(view), view.hands[view.seat], market(view, view.seat)
    spare = hand - cost
    cards = [action.card for action in view.legal_actions() if isinstance(action, Discard)]
    if not cards:
        return None
    card = min(cards, key=lambda card: (card not in spare, prices.rolls_for[card] / (spare[card] or 1)))
    why = f"is not needed for {title}" if card in spare else "is the soonest replaced"
    return Advice(Discard(card), f"This {card} {why}.")


def take(view: State) -> Advice | None:
    """The card that is lacking and hardest to come by."""
    (cost, title), prices = needs(view), market(view, view.seat)
    lacking = cost - view.hands[view.seat]
    cards = [action.card for action in view.legal_actions() if isinstance(action, Take)]
    if not cards:
        return None
    card = max(cards, key=lambda card: (card in lacking, prices.rolls_for.get(card, 0)))
    why = f"is lacking for {title}" if card in lacking else "is the hardest to come by"
    return Advice(Take(card), f"{card.capitalize()} {why}.")
