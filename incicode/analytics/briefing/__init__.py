"""The briefing: one HTML file in which every number leads to its reports."""

from incicode.analytics.briefing.page import write_briefing

__all__ = ["write_briefing"]
