from tests.engine.suite.facts.spoons import layout, moved, shown_in_passing

__all__ = ["layout", "moved", "shown_in_passing"]
