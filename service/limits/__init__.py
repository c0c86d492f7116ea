"""Every limit on load, and the one order in which a caller past its budget is refused.

1. Its tables of bots alone rest, when half of a budget is used.
2. New tables, listings, polling and all else that can wait get 429, when all of it is.
3. A move that is owed, and the one connection that shows a seat its turn, then draw on a reserve.
4. When that is used up too, the turn is extended once.
"""

from service.limits.account import Account, Limits, Load, current_account, spend
from service.limits.budgets import Cost

__all__ = ["Account", "Cost", "Limits", "Load", "current_account", "spend"]
