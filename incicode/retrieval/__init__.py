"""The index of an archive: which reports lie nearest a question or another report."""

from incicode.retrieval.index import Hit, ReportIndex, Search

__all__ = ["Hit", "ReportIndex", "Search"]
