"""A local archive of the Logic Masters Deutschland puzzle portal."""

from pzconv.archive.archive import Archive
from pzconv.archive.report import ArchiveError, Event, Report

__all__ = ["Archive", "ArchiveError", "Event", "Report"]
