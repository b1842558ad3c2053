"""From codes to decisions: risk, emerging risks and the causal graph. The briefing is in `analytics.briefing`."""

from incicode.analytics.archive import Archive
from incicode.analytics.extraction import extract_triples
from incicode.analytics.graph import CausalGraph
from incicode.analytics.pairs import cause_pairs
from incicode.analytics.risk import risk_table
from incicode.analytics.trends import emerging_risks, trend_table

__all__ = ["Archive", "CausalGraph", "cause_pairs", "emerging_risks", "extract_triples", "risk_table", "trend_table"]
